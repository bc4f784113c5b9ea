#include <QTextStream>

#include "app/import/import.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return wg::test::fuzz(
        data, size, [](const QByteArray& bytes) { return wg::importText(QTextStream(bytes).readAll()).runs; });
}
