// The memory benchmark, on the vectors from `begin` to `end`. Each row of the grid is one pass over them.

typedef WIDE(uint) Words;
typedef WIDE(float) Floats;

// As in gpu/benchmarks/random.h, with which the host checks the answers.
uint randomWord(uint seed, ulong index) {
    uint word = (uint)index + (uint)(index >> 32) * 0x9e3779b9u + seed;
    word = (word ^ (word >> 16)) * 0x7feb352du;
    word = (word ^ (word >> 15)) * 0x846ca68bu;
    return word ^ (word >> 16);
}

kernel void fillWords(global uint* words, uint seed, ulong begin) {
    const ulong i = begin + get_global_id(0);
    words[i] = randomWord(seed, i);
}

kernel void fillTriadInput(global float* floats, uint seed, ulong begin) {
    const ulong i = begin + get_global_id(0);
    floats[i] = (float)(randomWord(seed, i) >> 10);
}

kernel void readWords(global uint* a, global const Words* b, global const Words* c, ulong begin, ulong end) {
    Words sum = 0;
    // Without a test between them, all of a work-item's loads are in flight at once.
    if (begin + STREAM_INDEX(READ_STEPS - 1, READ_STEPS) < end) {
        for (uint step = 0; step < READ_STEPS; ++step) {
            sum += b[begin + STREAM_INDEX(step, READ_STEPS)];
        }
    } else {
        for (ulong i = begin + STREAM_INDEX(0, READ_STEPS); i < end; i += get_local_size(0)) {
            sum += b[i];
        }
    }
    local uint sums[LARGEST_GROUP];
    ADD_OVER_GROUP(sums, WIDE(SUM_OF_LANES)(sum));
    if (get_local_id(0) == 0) {
        atomic_add(a + (get_group_id(0) + get_group_id(1) * get_num_groups(0)) % PARTIAL_SUMS, sums[0]);
    }
}

constant uint fromOne[16] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};

kernel void writeWords(global Words* a, global const Words* b, global const Words* c, ulong begin, ulong end) {
    const Words firstVector = WIDE(vload)(0, fromOne) * WRITTEN_STEP;
    for (uint step = 0; step < WRITE_STEPS; ++step) {
        const ulong i = begin + STREAM_INDEX(step, WRITE_STEPS);
        if (i < end) {
            a[i] = firstVector + (uint)i * WIDTH * WRITTEN_STEP;
        }
    }
}

kernel void copyWords(global Words* a, global const Words* b, global const Words* c, ulong begin, ulong end) {
    for (uint step = 0; step < STEPS; ++step) {
        const ulong i = begin + STREAM_INDEX(step, STEPS);
        if (i < end) {
            a[i] = b[i];
        }
    }
}

kernel void triad(global Floats* a, global const Floats* b, global const Floats* c, ulong begin, ulong end) {
    for (uint step = 0; step < STEPS; ++step) {
        const ulong i = begin + STREAM_INDEX(step, STEPS);
        if (i < end) {
            a[i] = b[i] + (float)TRIAD_FACTOR * c[i];
        }
    }
}
