#include "gpu/core/workload.h"

#include <fmt/format.h>

namespace wg {

void Request::require(MemoryAmounts needed) const {
    const auto check = [](Bytes wanted, Bytes free, std::string_view where) {
        if (wanted > free) {
            throw Skipped(fmt::format("Needs {} of {} memory ({} bytes); {} is free to use ({} bytes).",
                                      toText(wanted), where, wanted.count(), toText(free), free.count()));
        }
    };
    check(needed.device, available.device, "device");
    check(sharesMemory ? needed.host + needed.device : needed.host, available.host, "host");
}

}  // namespace wg
