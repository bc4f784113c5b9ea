// C = op(A) op(B), column-major, for any sides.
//
// A work-group of ITEMS_M x ITEMS_N work-items makes one tile of C. It walks along k in slabs of DEPTH: while it
// multiplies one pair of slabs out of local memory, the next pair is on its way into a second buffer. Each
// work-item sums VECTORS vectors of rows by QUADS times four columns.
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

// The quad's first element in the matrix. One that lies past the matrix's side takes another's place, since what
// is made of it is never stored.
uint offsetOfQuad(uint2 place, uint2 size, bool runsAlongK) {
    const uint x = place.x < size.x ? place.x : 0;
    return runsAlongK ? x * size.y + place.y : place.y * size.x + x;
}

// For the last slab, and for matrices whose columns do not begin on whole quads: zeros stand for what is outside.
Quad fetchWithCare(global const Real* matrix, uint2 place, uint2 size, bool runsAlongK) {
    Quad quad = 0;
    if (place.x < size.x && place.y < size.y) {
        global const Real* first = matrix + offsetOfQuad(place, size, runsAlongK);
        const uint left = runsAlongK ? size.y - place.y : size.x - place.x;
        quad = (Quad)(first[0], left > 1 ? first[1] : 0, left > 2 ? first[2] : 0, left > 3 ? first[3] : 0);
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

#define FOR_EACH_QUAD(side) _Pragma("unroll") for (int i = 0; i < QUADS_PER_ITEM(side); ++i)

#define FETCH_SLAB(quads, matrix, side, corner, length, depth, runsAlongK)                                  \
    if (depth + DEPTH <= k && (runsAlongK ? k : length) % 4 == 0) {                                         \
        global const Real* slab = matrix + depth * (runsAlongK ? 1 : length);                               \
        FOR_EACH_QUAD(side) {                                                                               \
            const uint2 place = (uint2)(corner, 0) + placeInSlab(i, side, runsAlongK);                      \
            quads[i] = *(global const Quad*)(slab + offsetOfQuad(place, (uint2)(length, k), runsAlongK));   \
        }                                                                                                   \
    } else {                                                                                                \
        FOR_EACH_QUAD(side) {                                                                               \
            const uint2 place = (uint2)(corner, depth) + placeInSlab(i, side, runsAlongK);                  \
            quads[i] = fetchWithCare(matrix, place, (uint2)(length, k), runsAlongK);                        \
        }                                                                                                   \
    }

#define STORE_SLAB(slab, quads, side, runsAlongK)                                            \
    FOR_EACH_QUAD(side) {                                                                    \
        storeQuad(slab, LINE(side), placeInSlab(i, side, runsAlongK), runsAlongK, quads[i]); \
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
    local Real slabsOfA[2][DEPTH * LINE(TILE_M)] __attribute__((aligned(64)));
    local Real slabsOfB[2][DEPTH * LINE(TILE_N)] __attribute__((aligned(64)));
    const uint2 tile = (uint2)((uint)get_group_id(0) * TILE_M, firstColumn + (uint)get_group_id(1) * TILE_N);
    // Neighbours share their rows and next neighbours their columns, which NVIDIA's local memory serves at once.
    const uint id = get_local_id(0);
    const uint2 item = (uint2)(id / 2 % ITEMS_M, id / 2 / ITEMS_M * 2 + id % 2);

    Vector sums[4 * QUADS][VECTORS];
#pragma unroll
    for (int i = 0; i < 4 * QUADS * VECTORS; ++i) {
        sums[i / VECTORS][i % VECTORS] = 0;
    }

    Quad nextOfA[QUADS_PER_ITEM(TILE_M)];
    Quad nextOfB[QUADS_PER_ITEM(TILE_N)];
    FETCH_SLAB(nextOfA, a, TILE_M, tile.x, m, 0, transposeA)
    FETCH_SLAB(nextOfB, b, TILE_N, tile.y, n, 0, !transposeB)
    for (uint next = DEPTH, buffer = 0; next < k + DEPTH; next += DEPTH, buffer ^= 1) {
        STORE_SLAB(slabsOfA[buffer], nextOfA, TILE_M, transposeA)
        STORE_SLAB(slabsOfB[buffer], nextOfB, TILE_N, !transposeB)
        barrier(CLK_LOCAL_MEM_FENCE);
        FETCH_SLAB(nextOfA, a, TILE_M, tile.x, m, next, transposeA)
        FETCH_SLAB(nextOfB, b, TILE_N, tile.y, n, next, !transposeB)
#pragma unroll
        for (int line = 0; line < DEPTH; ++line) {
            MULTIPLY_LINES(sums, slabsOfA[buffer] + line * LINE(TILE_M), slabsOfB[buffer] + line * LINE(TILE_N), item)
        }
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
