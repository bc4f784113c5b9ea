// COPY, AXPY, DOT and GEMV, for any length. Matrices are column-major, without padding.
// Arrays are read through pointers to vectors: vloadn may not assume alignment, so a GPU splits it up.

typedef SCALAR Real;
typedef WIDE(SCALAR) Vector;

#define VECTORS_OF(array) ((global Vector*)(array))

// The elements after the last whole vector belong to the first work-item.
#define FOR_EACH_LEFT_OVER(i, length) \
    for (ulong i = get_global_id(0) == 0 ? (length) / WIDTH * WIDTH : (length); i < (length); ++i)

kernel void copyVector(global const Real* x, global Real* y, ulong length) {
    for (uint step = 0; step < STEPS; ++step) {
        const ulong i = STREAM_INDEX(step, STEPS);
        if (i < length / WIDTH) {
            VECTORS_OF(y)[i] = VECTORS_OF(x)[i];
        }
    }
    FOR_EACH_LEFT_OVER(i, length) {
        y[i] = x[i];
    }
}

kernel void axpy(Real alpha, global const Real* x, global Real* y, ulong length) {
    for (uint step = 0; step < STEPS; ++step) {
        const ulong i = STREAM_INDEX(step, STEPS);
        if (i < length / WIDTH) {
            VECTORS_OF(y)[i] += alpha * VECTORS_OF(x)[i];
        }
    }
    FOR_EACH_LEFT_OVER(i, length) {
        y[i] += alpha * x[i];
    }
}

// This work-item's part of the dot product of the vectors from `first` to `end`, which its work-group shares.
Real shareOfDot(global const Vector* x, global const Vector* y, ulong first, ulong end) {
    const ulong apart = get_local_size(0);
    Vector sum = 0;
    ulong i = first;
    for (; i + 3 * apart < end; i += 4 * apart) {
        sum += x[i] * y[i] + x[i + apart] * y[i + apart] + x[i + 2 * apart] * y[i + 2 * apart] +
               x[i + 3 * apart] * y[i + 3 * apart];
    }
    for (; i < end; i += apart) {
        sum += x[i] * y[i];
    }
    return WIDE(SUM_OF_LANES)(sum);
}

kernel void dotParts(global const Real* x, global const Real* y, global Real* parts, ulong length, ulong steps) {
    const ulong end = min(STREAM_INDEX(steps, steps), length / WIDTH);
    Real sum = shareOfDot(VECTORS_OF(x), VECTORS_OF(y), STREAM_INDEX(0, steps), end);
    FOR_EACH_LEFT_OVER(i, length) {
        sum += x[i] * y[i];
    }
    local Real sums[LARGEST_GROUP];
    ADD_OVER_GROUP(sums, sum);
    if (get_local_id(0) == 0) {
        parts[get_group_id(0)] = sums[0];
    }
}

// One work-group.
kernel void addUp(global const Real* parts, global Real* total, ulong count) {
    Real sum = 0;
#pragma unroll 8
    for (uint i = get_local_id(0); i < (uint)count; i += get_local_size(0)) {
        sum += parts[i];
    }
    local Real sums[LARGEST_GROUP];
    ADD_OVER_GROUP(sums, sum);
    if (get_local_id(0) == 0) {
        *total = sums[0];
    }
}

// A work-item multiplies WIDTH rows of one band of columns. Each row of the grid is a band.
kernel void gemvBands(global const Real* a, global const Real* x, global Real* bands, ulong rows, ulong columns,
                      ulong columnsPerBand) {
    const ulong row = get_global_id(0) * WIDTH;
    const uint first = get_global_id(1) * columnsPerBand;
    const uint end = min(first + columnsPerBand, columns);
    global Real* band = bands + get_global_id(1) * rows;
    if (rows % WIDTH == 0 && row < rows) {
        Vector sum = 0;
#pragma unroll 8
        for (uint column = first; column < end; ++column) {
            sum += *VECTORS_OF(a + column * rows + row) * x[column];
        }
        *VECTORS_OF(band + row) = sum;
    } else {
        for (ulong i = row; i < min(row + WIDTH, rows); ++i) {
            Real sum = 0;
            for (uint column = first; column < end; ++column) {
                sum += a[column * rows + i] * x[column];
            }
            band[i] = sum;
        }
    }
}

// The same for a CPU, whose prefetcher follows only a few columns at once: a work-item takes all rows of its band.
kernel void gemvWholeBands(global const Real* restrict a, global const Real* restrict x, global Real* restrict bands,
                           ulong rows, ulong columns, ulong columnsPerBand) {
    const ulong first = get_global_id(1) * columnsPerBand;
    global Real* band = bands + get_global_id(1) * rows;
    for (ulong row = 0; row < rows; ++row) {
        band[row] = 0;
    }
    for (ulong column = first; column < min(first + columnsPerBand, columns); ++column) {
        for (ulong row = 0; row < rows; ++row) {
            band[row] += a[column * rows + row] * x[column];
        }
    }
}

kernel void addBands(global const Real* bands, global Real* y, ulong rows, ulong count) {
    const ulong row = get_global_id(0);
    if (row < rows) {
        Real sum = 0;
#pragma unroll 16
        for (uint band = 0; band < (uint)count; ++band) {
            sum += bands[band * rows + row];
        }
        y[row] = sum;
    }
}

// A work-group takes one column.
kernel void gemvTransposed(global const Real* a, global const Real* x, global Real* y, ulong rows) {
    global const Real* column = a + get_group_id(0) * rows;
    Real sum = 0;
    if (rows % WIDTH == 0) {
        sum = shareOfDot(VECTORS_OF(column), VECTORS_OF(x), get_local_id(0), rows / WIDTH);
    } else {
        for (ulong i = get_local_id(0); i < rows; i += get_local_size(0)) {
            sum += column[i] * x[i];
        }
    }
    local Real sums[LARGEST_GROUP];
    ADD_OVER_GROUP(sums, sum);
    if (get_local_id(0) == 0) {
        y[get_group_id(0)] = sums[0];
    }
}
