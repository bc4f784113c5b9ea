#include "tests/support/real_engine.h"

#include <filesystem>

#include <gmock/gmock.h>

#include "gpu/engine/standard_parts.h"

namespace wg::test {

Engine& realEngine() {
    const std::filesystem::path program = std::filesystem::absolute(testing::internal::GetArgvs().front());
    static Engine engine(standardParts(program.parent_path() / ".." / WG_MODULE_DIR));
    return engine;
}

}  // namespace wg::test
