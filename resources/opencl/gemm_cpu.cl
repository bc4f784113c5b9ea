// gemm.cl's product, for CPUs. They have caches in place of local memory, and their compilers take long over
// barriers, so a work-group is one work-item. It makes VECTORS vectors of rows by 4 * QUADS columns of C.

typedef SCALAR Real;
typedef WIDE(SCALAR) Vector;

#define ROWS (VECTORS * WIDTH)

// The elements from one row, and from one column, to the next.
uint2 stepsOf(uint rows, uint columns, int transposed) {
    return transposed ? (uint2)(columns, 1) : (uint2)(1, rows);
}

// Copies `depth` columns of `rows` rows to where they lie in order, and fills up the rows with zeros.
void packStrip(global const Real* a, uint2 steps, uint rows, uint depth, Real* strip) {
    for (uint i = 0; i < depth; ++i, a += steps.y, strip += ROWS) {
        if (steps.x == 1 && rows == ROWS) {
            for (uint v = 0; v < VECTORS; ++v) {
                ((Vector*)strip)[v] = WIDE(vload)(v, a);
            }
        } else {
            for (uint row = 0; row < ROWS; ++row) {
                strip[row] = row < rows ? a[row * steps.x] : 0;
            }
        }
    }
}

// Four columns of the product. Those past `columns` repeat the last one, so that nothing outside B is read.
void multiplyStrip(const Vector* strip, global const Real* b, uint2 steps, uint columns, uint depth, Vector* tile) {
    Vector sums[4 * VECTORS];
#pragma unroll
    for (uint s = 0; s < 4 * VECTORS; ++s) {
        sums[s] = 0;
    }
    for (uint i = 0; i < depth; ++i, b += steps.x, strip += VECTORS) {
#pragma unroll
        for (uint s = 0; s < 4 * VECTORS; ++s) {
            sums[s] += strip[s % VECTORS] * b[min(s / VECTORS, columns - 1) * steps.y];
        }
    }
#pragma unroll
    for (uint s = 0; s < 4 * VECTORS; ++s) {
        tile[s] = sums[s];
    }
}

kernel void gemm(global const Real* restrict a, global const Real* restrict b, global Real* restrict c, uint m, uint n,
                 uint k, uint firstColumn, int transposeA, int transposeB) {
    const uint2 stepsOfA = stepsOf(m, k, transposeA);
    const uint2 stepsOfB = stepsOf(k, n, transposeB);
    const uint firstRow = get_group_id(0) * ROWS;
    const uint rows = min((uint)ROWS, m - firstRow);
    const uint begin = firstColumn + get_group_id(1) * 4 * QUADS;
    const uint end = min(begin + 4 * QUADS, n);
    Vector strip[DEPTH * VECTORS];
    Vector tile[4 * VECTORS];
    for (uint done = 0; done < k; done += DEPTH) {
        const uint depth = min((uint)DEPTH, k - done);
        packStrip(a + firstRow * stepsOfA.x + done * stepsOfA.y, stepsOfA, rows, depth, (Real*)strip);
        for (uint column = begin; column < end; column += 4) {
            const uint columns = min(4u, end - column);
            multiplyStrip(strip, b + done * stepsOfB.x + column * stepsOfB.y, stepsOfB, columns, depth, tile);
            for (uint j = 0; j < columns; ++j) {
                global Real* out = c + (column + j) * m + firstRow;
                const Real* sums = (const Real*)(tile + j * VECTORS);
                for (uint row = 0; row < rows; ++row) {
                    out[row] = done == 0 ? sums[row] : out[row] + sums[row];
                }
            }
        }
    }
}
