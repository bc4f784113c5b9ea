#include "tests/backends/blas_reference.h"

#include <cmath>
#include <limits>

#include <gtest/gtest.h>

#include "gpu/benchmarks/blas_data.h"

namespace wg::test {
namespace {

/// The first `length` elements of a or of b.
std::vector<double> inputOf(const blas::Parameters& parameters, bool second, std::uint64_t length) {
    std::vector<double> values(length);
    blas::withElementType(parameters.precision, [&]<class Real>(Real) {
        const auto input = second ? blas::inputB<Real>(parameters) : blas::inputA<Real>(parameters);
        for (std::uint64_t i = 0; i < length; ++i) {
            values[i] = input(i);
        }
    });
    return values;
}

std::vector<double> textbookProduct(const blas::Parameters& parameters, blas::Shape shape, bool transposeA,
                                    bool transposeB) {
    const auto [m, n, k] = shape;
    const std::vector<double> storedA = inputOf(parameters, false, m * k);
    const std::vector<double> storedB = inputOf(parameters, true, k * n);
    const double* a = storedA.data();
    const double* b = storedB.data();
    std::vector<double> c;
    for (std::uint64_t column = 0; column < n; ++column) {
        for (std::uint64_t row = 0; row < m; ++row) {
            double sum = 0;
            for (std::uint64_t i = 0; i < k; ++i) {
                sum += a[transposeA ? row * k + i : i * m + row] * b[transposeB ? i * n + column : column * k + i];
            }
            c.push_back(sum);
        }
    }
    return c;
}

}  // namespace

Case blasCase(std::string_view routine, std::string_view precision, std::string_view implementation,
              blas::Shape shape) {
    return {{"routine", routine}, {"precision", precision}, {"size", "small"}, {"implementation", implementation},
            {"m", shape.m},       {"n", shape.n},           {"k", shape.k}};
}

std::vector<Case> edgeCases(std::string_view precision, std::string_view implementation, bool gemmOnly) {
    std::vector<Case> all;
    const auto add = [&](const std::vector<std::string_view>& routines, const std::vector<blas::Shape>& shapes) {
        for (const std::string_view routine : routines) {
            for (const blas::Shape shape : shapes) {
                all.push_back(blasCase(routine, precision, implementation, shape));
            }
        }
    };
    if (!gemmOnly) {
        add(vectorRoutines, {{1}, {3}, {64}, {1023}, {16'385}});
        add(gemvRoutines, {{1, 1}, {1, 70}, {67, 1}, {64, 32}, {1025, 35}, {16, 1031}});
    }
    add(gemmRoutines, {{1, 1, 1}, {3, 5, 7}, {128, 128, 16}, {129, 7, 257}, {196, 12, 36}, {5, 1027, 3}});
    return all;
}

std::vector<double> textbookAnswer(const Case& parameters) {
    const blas::Parameters read(parameters);
    const std::string& routine = parameters.text("routine");
    const blas::Shape sides{parameters.count("m"), parameters.count("n"), parameters.count("k")};
    if (routine == "dot") {
        return textbookProduct(read, {1, 1, sides.m}, false, false);
    }
    if (routine == "gemv-n") {
        return textbookProduct(read, {sides.m, 1, sides.n}, false, false);
    }
    if (routine == "gemv-t") {
        return textbookProduct(read, {sides.n, 1, sides.m}, true, false);
    }
    if (routine.starts_with("gemm")) {
        return textbookProduct(read, sides, routine[5] == 't', routine[6] == 't');
    }
    std::vector<double> y = inputOf(read, false, sides.m);
    for (double& element : y) {
        element += routine == "axpy" ? blas::axpyAlpha(0) * element : 0;
    }
    return y;
}

void expectTextbookAnswer(Workload& workload, const Case& parameters) {
    const blas::Parameters read(parameters);
    Buffer& output = *workload.outputs().at(0);
    output.poison();
    workload.run(1);
    const std::vector<double> expected = textbookAnswer(parameters);
    blas::withElementType(read.precision, [&]<class Real>(Real) {
        // Only GEMM rounds. Its products are under 1, and its sums near the root of their number.
        const double tolerance = read.isGemm() ? 4 * std::numeric_limits<Real>::epsilon() * read.shape.k : 0;
        const std::vector<Real> found = readAll<Real>(output);
        ASSERT_EQ(found.size(), expected.size()) << parameters.id();
        for (std::size_t i = 0; i < found.size(); ++i) {
            if (!(std::abs(found[i] - expected[i]) <= tolerance)) {
                FAIL() << parameters.id() << ": element " << i << " is " << found[i] << ", not " << expected[i];
            }
        }
    });
    EXPECT_NO_THROW(workload.verify()) << parameters.id();
}

void expectTextbookAnswer(Device& device, const DeviceInfo& info, const Case& parameters) {
    expectTextbookAnswer(*device.prepare(blas::id, roomyRequest(info, parameters)), parameters);
}

Request roomyRequest(const DeviceInfo& info, const Case& parameters) {
    return {.parameters = parameters, .device = info, .available = {64_GiB, 64_GiB}};
}

}  // namespace wg::test
