// Stands before every other kernel file. All of them are OpenCL C 1.1.
// The host may define SCALAR, a type, and WIDTH, the number of elements in a vector.

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

#define LARGEST_GROUP 256

#define JOIN_EXPANDED(a, b) a##b
#define JOIN(a, b) JOIN_EXPANDED(a, b)

// WIDE(float) is float4, and WIDE(vload) is vload4, where WIDTH is 4.
#if WIDTH > 1
#define WIDE(name) JOIN(name, WIDTH)
#else
#define WIDE(name) name
#endif

#define SUM_OF_LANES2(v) ((v).s0 + (v).s1)
#define SUM_OF_LANES4(v) SUM_OF_LANES2((v).lo + (v).hi)
#define SUM_OF_LANES8(v) SUM_OF_LANES4((v).lo + (v).hi)
#define SUM_OF_LANES16(v) SUM_OF_LANES8((v).lo + (v).hi)

// The vector that a work-item takes in one of its steps. Short-lived work-groups that take memory in order keep
// DRAM's pages open better than a loop over the whole array does.
#define STREAM_INDEX(step, steps) (((ulong)get_group_id(0) * (steps) + (step)) * get_local_size(0) + get_local_id(0))

// Leaves in sums[0], for the first work-item to read, the sum of `value` over a work-group of 2^n work-items.
#define ADD_OVER_GROUP(sums, value)                                            \
    do {                                                                       \
        (sums)[get_local_id(0)] = (value);                                     \
        for (uint apart = get_local_size(0) / 2; apart > 0; apart /= 2) {      \
            barrier(CLK_LOCAL_MEM_FENCE);                                      \
            if (get_local_id(0) < apart) {                                     \
                (sums)[get_local_id(0)] += (sums)[get_local_id(0) + apart];    \
            }                                                                  \
        }                                                                      \
    } while (0)
