#include "gpu/benchmarks/blas_data.h"
#include "gpu/cuda/blas/blas_arrays.h"
#include "gpu/cuda/blas/vector_routines.h"
#include "gpu/cuda/blas/workloads.h"
#include "gpu/cuda/gemm/cublas_gemm.h"

namespace wg::cuda {
namespace {

template <class Real>
class CublasVectorRoutines final : public VectorRoutines<Real> {
public:
    explicit CublasVectorRoutines(cudaStream_t stream) : cublas_(stream) {}

    void copy(int length, const Real* x, Real* y) const override {
        cublas_.call(byPrecision<Real>(WG_CUBLAS(cublasScopy), WG_CUBLAS(cublasDcopy)), length, x, 1, y, 1);
    }

    void axpy(int length, Real alpha, const Real* x, Real* y) const override {
        cublas_.call(byPrecision<Real>(WG_CUBLAS(cublasSaxpy), WG_CUBLAS(cublasDaxpy)), length, &alpha, x, 1, y, 1);
    }

    /// The result stays on the device, as ours does; otherwise each call would wait for it.
    void dot(int length, const Real* x, const Real* y, Real* result) const override {
        cublas_.call(WG_CUBLAS(cublasSetPointerMode), CUBLAS_POINTER_MODE_DEVICE);
        cublas_.call(byPrecision<Real>(WG_CUBLAS(cublasSdot), WG_CUBLAS(cublasDdot)), length, x, 1, y, 1, result);
        cublas_.call(WG_CUBLAS(cublasSetPointerMode), CUBLAS_POINTER_MODE_HOST);
    }

    void gemv(bool transposed, int rows, int columns, const Real* a, const Real* x, Real* y) const override {
        const Real one = 1;
        const Real zero = 0;
        cublas_.call(byPrecision<Real>(WG_CUBLAS(cublasSgemv), WG_CUBLAS(cublasDgemv)), cublasOperation(transposed),
                     rows, columns, &one, a, rows, x, 1, &zero, y, 1);
    }

private:
    Cublas cublas_;
};

template <class Real>
class VectorWorkload final : public Workload {
public:
    VectorWorkload(Context& context, const blas::Parameters& parameters, std::stop_token stop)
        : context_(context),
          parameters_(parameters),
          stop_(std::move(stop)),
          routines_(parameters.provider == blas::Provider::Cublas
                        ? std::make_unique<CublasVectorRoutines<Real>>(context.stream())
                        : ownVectorRoutines<Real>(context.stream())),
          arrays_(parameters, context.stream()) {}

    Seconds run(std::uint64_t repetitions) override {
        repetitions_ = repetitions;
        if (parameters_.routine == blas::Routine::Axpy) {
            routines_->copy(static_cast<int>(parameters_.shape.m), arrays_.a.data(), arrays_.c.data());
        }
        return context_.timeQueued([this] {
            for (std::uint64_t repetition = 0; repetition < repetitions_; ++repetition) {
                enqueue(repetition);
            }
        });
    }

    std::vector<Buffer*> outputs() override { return {&arrays_.c}; }
    void verify() override { blas::verify(parameters_, arrays_.c, repetitions_, stop_); }
    void annotate(Result& result) override { blas::recordShape(result, parameters_); }

private:
    void enqueue(std::uint64_t repetition) const {
        const auto m = static_cast<int>(parameters_.shape.m);
        const Real* a = arrays_.a.data();
        const Real* b = arrays_.b.data();
        Real* c = arrays_.c.data();
        switch (parameters_.routine) {
            case blas::Routine::Copy: return routines_->copy(m, a, c);
            case blas::Routine::Axpy:
                return routines_->axpy(m, static_cast<Real>(blas::axpyAlpha(repetition)), a, c);
            case blas::Routine::Dot: return routines_->dot(m, a, b, c);
            default:
                return routines_->gemv(parameters_.transposesA(), m, static_cast<int>(parameters_.shape.n), a, b,
                                       c);
        }
    }

    Context& context_;
    blas::Parameters parameters_;
    std::stop_token stop_;
    std::unique_ptr<VectorRoutines<Real>> routines_;
    BlasArrays<Real> arrays_;
    std::uint64_t repetitions_ = 0;
};

}  // namespace

std::unique_ptr<Workload> makeVectorRoutine(Context& context, const Request& request) {
    const blas::Parameters parameters = fitWithScratch(request, {});
    return blas::withElementType(parameters.precision, [&]<class Real>(Real) -> std::unique_ptr<Workload> {
        return std::make_unique<VectorWorkload<Real>>(context, parameters, request.stop);
    });
}

}  // namespace wg::cuda
