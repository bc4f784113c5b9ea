// C = op(A) op(B), column-major, for any sides.
//
// A work-group of ITEMS_M x ITEMS_N work-items makes one tile of C. It walks along k in slabs of DEPTH: while it
// multiplies one pair of slabs out of local memory, the next pair is on its way into registers. Each work-item
// sums VECTORS vectors of rows by QUADS times four columns.
//
// Transposing changes only how slabs are fetched, so it is an argument, and one compilation serves all four forms.

typedef SCALAR Real;
typedef WIDE(SCALAR) Vector;
typedef JOIN(SCALAR, 4) Quad;

#define ITEMS (ITEMS_M * ITEMS_N)
#define TILE_M (ITEMS_M * VECTORS * WIDTH)
#define TILE_N (ITEMS_N * QUADS * 4)

// A slab is DEPTH lines as long as the tile's side. The padding spreads a transposing store over the banks.
#define PADDING (WIDTH > 4 ? WIDTH : 4)
#define LINE(side) ((side) + PADDING)
#define QUADS_PER_ITEM(side) ((side) * DEPTH / 4 / ITEMS)

// Where in a slab this work-item's quad number `i` begins: x along the tile's side, and y along k.
uint2 placeInSlab(int i, uint side, bool runsAlongK) {
    const uint quad = i * ITEMS + get_local_id(0);
    return runsAlongK ? (uint2)(quad / (DEPTH / 4), quad % (DEPTH / 4) * 4)
                      : (uint2)(quad % (side / 4) * 4, quad / (side / 4));
}

// Four neighbours in memory, with zeros for those outside the matrix.
Quad fetchQuad(global const Real* matrix, uint2 place, uint2 size, bool runsAlongK) {
    const uint2 at = runsAlongK ? place.yx : place;
    const uint2 stored = runsAlongK ? size.yx : size;
    Quad quad = 0;
    if (at.x < stored.x && at.y < stored.y) {
        global const Real* first = matrix + (at.y * stored.x + at.x);
        if (stored.x % 4 == 0) {
            quad = *(global const Quad*)first;
        } else {
            const uint left = stored.x - at.x;
            quad = (Quad)(first[0], left > 1 ? first[1] : 0, left > 2 ? first[2] : 0, left > 3 ? first[3] : 0);
        }
    }
    return quad;
}

void storeQuad(local Real* slab, uint line, uint2 place, bool runsAlongK, Quad quad) {
    local Real* first = slab + place.y * line + place.x;
    if (runsAlongK) {
        first[0] = quad.s0;
        first[line] = quad.s1;
        first[2 * line] = quad.s2;
        first[3 * line] = quad.s3;
    } else {
        *(local Quad*)first = quad;
    }
}

#define FETCH_SLAB(quads, matrix, side, corner, size, runsAlongK)                                  \
    _Pragma("unroll") for (int i = 0; i < QUADS_PER_ITEM(side); ++i) {                             \
        quads[i] = fetchQuad(matrix, corner + placeInSlab(i, side, runsAlongK), size, runsAlongK); \
    }

#define STORE_SLAB(slab, quads, side, runsAlongK)                                              \
    _Pragma("unroll") for (int i = 0; i < QUADS_PER_ITEM(side); ++i) {                         \
        storeQuad(slab, LINE(side), placeInSlab(i, side, runsAlongK), runsAlongK, quads[i]);   \
    }

// Inlined by hand: a GPU keeps `sums` in registers only if every index into it is a constant.
#define MULTIPLY_LINES(sums, lineOfA, lineOfB, item)                                           \
    _Pragma("unroll") for (int q = 0; q < QUADS; ++q) {                                        \
        const Quad factors = ((local const Quad*)(lineOfB))[q * ITEMS_N + item.y];             \
        _Pragma("unroll") for (int v = 0; v < VECTORS; ++v) {                                  \
            const Vector rows = ((local const Vector*)(lineOfA))[v * ITEMS_M + item.x];        \
            sums[4 * q][v] += rows * factors.s0;                                               \
            sums[4 * q + 1][v] += rows * factors.s1;                                           \
            sums[4 * q + 2][v] += rows * factors.s2;                                           \
            sums[4 * q + 3][v] += rows * factors.s3;                                           \
        }                                                                                      \
    }

void storeRows(global Real* column, uint row, uint m, Vector sum) {
    if (row + WIDTH <= m) {
        WIDE(vstore)(sum, 0, column + row);
    } else {
        Real lanes[WIDTH];
        WIDE(vstore)(sum, 0, lanes);
        for (uint i = row; i < m; ++i) {
            column[i] = lanes[i - row];
        }
    }
}

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void gemm(global const Real* restrict a,
                                                                    global const Real* restrict b,
                                                                    global Real* restrict c, uint m, uint n, uint k,
                                                                    uint firstColumn, int transposeA, int transposeB) {
    local Real slabOfA[DEPTH * LINE(TILE_M)] __attribute__((aligned(64)));
    local Real slabOfB[DEPTH * LINE(TILE_N)] __attribute__((aligned(64)));
    const uint2 tile = (uint2)((uint)get_group_id(0) * TILE_M, firstColumn + (uint)get_group_id(1) * TILE_N);
    const uint2 item = (uint2)((uint)get_local_id(0) % ITEMS_M, (uint)get_local_id(0) / ITEMS_M);

    Vector sums[4 * QUADS][VECTORS];
#pragma unroll
    for (int i = 0; i < 4 * QUADS * VECTORS; ++i) {
        sums[i / VECTORS][i % VECTORS] = 0;
    }

    Quad nextOfA[QUADS_PER_ITEM(TILE_M)];
    Quad nextOfB[QUADS_PER_ITEM(TILE_N)];
    FETCH_SLAB(nextOfA, a, TILE_M, (uint2)(tile.x, 0), (uint2)(m, k), transposeA)
    FETCH_SLAB(nextOfB, b, TILE_N, (uint2)(tile.y, 0), (uint2)(n, k), !transposeB)
    for (uint depth = 0; depth < k; depth += DEPTH) {
        STORE_SLAB(slabOfA, nextOfA, TILE_M, transposeA)
        STORE_SLAB(slabOfB, nextOfB, TILE_N, !transposeB)
        barrier(CLK_LOCAL_MEM_FENCE);
        FETCH_SLAB(nextOfA, a, TILE_M, (uint2)(tile.x, depth + DEPTH), (uint2)(m, k), transposeA)
        FETCH_SLAB(nextOfB, b, TILE_N, (uint2)(tile.y, depth + DEPTH), (uint2)(n, k), !transposeB)
#pragma unroll
        for (int line = 0; line < DEPTH; ++line) {
            MULTIPLY_LINES(sums, slabOfA + line * LINE(TILE_M), slabOfB + line * LINE(TILE_N), item)
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

#pragma unroll
    for (int j = 0; j < 4 * QUADS; ++j) {
        const uint column = tile.y + (j / 4 * ITEMS_N + item.y) * 4 + j % 4;
#pragma unroll
        for (int v = 0; v < VECTORS; ++v) {
            if (column < n) {
                storeRows(c + column * m, tile.x + (v * ITEMS_M + item.x) * WIDTH, m, sums[j][v]);
            }
        }
    }
}
