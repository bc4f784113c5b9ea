// A driver of the CUDA 11.4 era, as far as a newer runtime looks at one before refusing it.

extern "C" {

int cuInit(unsigned /*flags*/) {
    return 0;
}

int cuDriverGetVersion(int* version) {
    *version = 11040;
    return 0;
}
}
