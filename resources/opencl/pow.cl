// One call of the driver's own function for each element from `begin` to `end`.

kernel void raiseToReal(global const SCALAR* bases, global const SCALAR* exponents, global SCALAR* powers,
                        ulong begin, ulong end) {
    const ulong i = begin + get_global_id(0);
    if (i < end) {
        powers[i] = pow(bases[i], exponents[i]);
    }
}

kernel void raiseToWhole(global const SCALAR* bases, global const int* exponents, global SCALAR* powers,
                         ulong begin, ulong end) {
    const ulong i = begin + get_global_id(0);
    if (i < end) {
        powers[i] = pown(bases[i], exponents[i]);
    }
}
