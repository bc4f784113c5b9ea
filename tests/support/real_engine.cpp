#include "tests/support/real_engine.h"

#include <filesystem>

#include <gmock/gmock.h>

#include "gpu/engine/standard_parts.h"

namespace wg::test {

EngineParts realParts() {
    const std::filesystem::path program = std::filesystem::absolute(testing::internal::GetArgvs().front());
    return standardParts(program.parent_path() / ".." / WG_MODULE_DIR);
}

Engine& realEngine() {
    static Engine engine(realParts());
    return engine;
}

}  // namespace wg::test
