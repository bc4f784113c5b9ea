#include "gpu/core/backend.h"

#include "gpu/core/particle_simulation.h"

namespace wg {

std::unique_ptr<ParticleSimulation> Device::simulateParticles(std::uint32_t /*count*/) {
    return nullptr;
}

}  // namespace wg
