// What Windows must be told about the process. Linking this file into a program is all that it takes.

#include <windows.h>

// On a laptop with two GPUs, each maker's driver looks for its name here, and then draws on the discrete one.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;
}

namespace {

/// Commands print UTF-8. The console outlives the program, so it gets its own code page back.
class Utf8Console {
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    ~Utf8Console() { SetConsoleOutputCP(before_); }

    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    UINT before_ = GetConsoleOutputCP();
};

const Utf8Console console;

}  // namespace
