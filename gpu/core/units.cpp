#include "gpu/core/units.h"

#include <array>

#include <fmt/format.h>

namespace wg {

std::string toText(Bytes bytes) {
    constexpr std::array symbols{"B", "KiB", "MiB", "GiB", "TiB"};
    std::size_t step = 0;
    std::uint64_t scale = 1;
    while (step + 1 < symbols.size() && bytes.count() / scale >= 1024) {
        ++step;
        scale *= 1024;
    }
    if (bytes.count() % scale == 0) {
        return fmt::format("{} {}", bytes.count() / scale, symbols[step]);
    }
    return fmt::format("{:.2f} {}", bytes.real() / static_cast<double>(scale), symbols[step]);
}

}  // namespace wg
