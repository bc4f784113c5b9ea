#include "gpu/benchmarks/pow.h"

#include <cmath>

#include "gpu/benchmarks/whole_power.h"
#include "gpu/core/host_buffer.h"
#include "gpu/core/stopwatch.h"
#include "gpu/cpu/team.h"
#include "gpu/cpu/workloads.h"

namespace wg::cpu {
namespace {

template <class Real, class Exponent>
class PowWorkload final : public Workload {
public:
    PowWorkload(int threads, const power::Parameters& parameters, const Request& request)
        : threads_(threads),
          parameters_(parameters),
          stop_(request.stop),
          bases_(parameters.elements),
          exponents_(parameters.elements),
          powers_(parameters.elements) {
        power::fillInputs(parameters, bases_, exponents_, stop_);
    }

    Seconds run(std::uint64_t repetitions) override {
        constexpr std::uint64_t cacheLine = 64;
        return timeOnHost([&] {
            for (std::uint64_t pass = 0; pass < repetitions; ++pass) {
                shareOut(threads_, parameters_.elements, cacheLine / sizeof(Real),
                         [this](Share share) { raiseShare(share); });
            }
        });
    }

    std::vector<Buffer*> outputs() override { return {&powers_}; }
    void verify() override { worstUlp_ = power::verify(parameters_, powers_, stop_); }

    void annotate(Result& result) override {
        power::annotate(result, worstUlp_);
        result.note = std::is_integral_v<Exponent>
                          ? "C++ has no pown of its own, so this one squares and multiplies."
                          : "By the C library, one element at a time on each core.";
    }

private:
    void raiseShare(Share share) {
        constexpr std::uint64_t betweenStops = 1U << 20U;
        const Real* bases = bases_.data();
        const Exponent* exponents = exponents_.data();
        Real* powers = powers_.data();
        for (std::uint64_t i = share.begin; i < share.end && !stop_.stop_requested();) {
            for (const std::uint64_t end = std::min(i + betweenStops, share.end); i < end; ++i) {
                if constexpr (std::is_integral_v<Exponent>) {
                    powers[i] = wholePower(bases[i], exponents[i]);
                } else {
                    powers[i] = std::pow(bases[i], exponents[i]);
                }
            }
        }
    }

    int threads_;
    power::Parameters parameters_;
    std::stop_token stop_;
    HostBuffer<Real> bases_;
    HostBuffer<Exponent> exponents_;
    HostBuffer<Real> powers_;
    double worstUlp_ = 0;
};

}  // namespace

std::unique_ptr<Workload> makePow(Context& context, const Request& request) {
    const power::Parameters parameters(request.parameters);
    request.require({.device = parameters.footprint()});
    return power::withTypes(parameters, [&](auto real, auto exponent) -> std::unique_ptr<Workload> {
        return std::make_unique<PowWorkload<decltype(real), decltype(exponent)>>(context.threads, parameters,
                                                                                 request);
    });
}

}  // namespace wg::cpu
