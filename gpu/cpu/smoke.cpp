#include "gpu/cpu/smoke.h"

#include "gpu/benchmarks/smoke/motion.h"
#include "gpu/benchmarks/smoke/wind.h"
#include "gpu/core/host_buffer.h"
#include "gpu/cpu/host_info.h"
#include "gpu/cpu/radix_sort.h"

namespace wg::cpu {
namespace {

class HostSmoke final : public ParticleSimulation {
public:
    HostSmoke(int threads, std::uint32_t particles)
        : threads_(threads),
          particles_(particles),
          positions_(particles),
          velocities_(particles),
          sorted_(particles),
          distances_(2 * std::size_t{particles}),
          places_(2 * std::size_t{particles}),
          sorter_(threads, particles, {}) {
        clear();
    }

    void clear() override {
        std::ranges::fill(positions_.span(), smoke::unborn.position);
        std::ranges::fill(velocities_.span(), smoke::unborn.velocity);
    }

    void advance(std::uint64_t first, std::uint32_t steps) override {
        const smoke::WindField& wind = smoke::WindField::standard();
        for (std::uint64_t number = first; number < first + steps; ++number) {
            const smoke::Step step(number, particles_);
            forEachPlace([&](std::uint32_t place) {
                Float4& position = positions_.data()[place];
                Float4& velocity = velocities_.data()[place];
                const smoke::Particle next = smoke::stepped({position, velocity}, place, step, wind);
                position = next.position;
                velocity = next.velocity;
            });
        }
    }

    bool shareWith(unsigned /*glBuffer*/) override { return false; }

    std::span<const Float4> sortAlong(Float4 direction) override {
        forEachPlace([&](std::uint32_t place) {
            distances_[place] = smoke::distanceAlong(direction, positions_.data()[place]);
            places_[place] = place;
        });
        sorter_.sort({distances_.data(), places_.data()}, {&distances_[particles_], &places_[particles_]});
        forEachPlace([&](std::uint32_t rank) { sorted_[rank] = positions_.data()[places_[rank]]; });
        return sorted_;
    }

    Buffer& positions() override { return positions_; }
    Buffer& velocities() override { return velocities_; }

private:
    template <class Visit>
    void forEachPlace(Visit visit) const {
        shareOut(threads_, particles_, 1, [&](Share share) {
            for (std::uint64_t place = share.begin; place < share.end; ++place) {
                visit(static_cast<std::uint32_t>(place));
            }
        });
    }

    int threads_;
    std::uint32_t particles_;
    HostBuffer<Float4> positions_;
    HostBuffer<Float4> velocities_;
    std::vector<Float4> sorted_;
    std::vector<float> distances_;       ///< The second half is the sort's scratch memory,
    std::vector<std::uint32_t> places_;  ///< here too.
    RadixSort<float> sorter_;
};

}  // namespace

std::unique_ptr<ParticleSimulation> makeSmoke(std::uint32_t particles) {
    constexpr std::uint32_t particlesPerThread = 1U << 14U;
    return std::make_unique<HostSmoke>(threadsWorthWaking(coreCount(), particles, particlesPerThread), particles);
}

}  // namespace wg::cpu
