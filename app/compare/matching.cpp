#include "app/compare/matching.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "gpu/benchmarks/transfer.h"

namespace wg {
namespace {

using MatchKey = std::tuple<std::string, Unit, Case>;

Case exactCase(const Result& result) {
    return result.parameters;
}

/// 32,000,000 bytes count as 32 MiB, and so does a log's copy of no stated size.
Case looseCase(const Result& result) {
    constexpr double nearly = 0.05;
    Case loose = result.parameters.without("queues").without("sharing");
    if (loose.matches({{"direction", "d2d"}})) {
        loose = loose.without("memory");
    }
    const Value* bytes = loose.find("bytes");
    if (bytes == nullptr) {
        return result.benchmark == transfer::id ? loose.with("bytes", transfer::classicSize) : loose;
    }
    if (bytes->number() == nullptr || *bytes->number() <= 0) {
        return loose;
    }
    const auto size = static_cast<double>(*bytes->number());
    const double power = std::exp2(std::round(std::log2(size)));
    return std::abs(size / power - 1) <= nearly ? loose.with("bytes", static_cast<std::uint64_t>(power)) : loose;
}

/// Past the caches, or once a copy is long enough to fill the link, size no longer matters.
Case loosestCase(const Result& result) {
    if (result.benchmark == "memory" && !result.inCache) {
        return result.parameters.without("bytes");
    }
    const Case loose = looseCase(result);
    const Value* bytes = loose.find("bytes");
    if (result.benchmark == transfer::id && !result.inCache && !(*bytes < Value(transfer::classicSize))) {
        return loose.without("bytes");
    }
    return result.benchmark == "blas" ? result.parameters.without("implementation") : loose;
}

bool shareNoRun(const Match& one, const Match& other) {
    return std::ranges::equal(one, other,
                              [](const Result* a, const Result* b) { return a == nullptr || b == nullptr; });
}

/// Joins each match to the first of its kind, the fastest, where their runs allow.
void joinAlike(std::vector<Match>& matches, Case (*likeness)(const Result&)) {
    const auto speed = [&](std::size_t index) {
        const Result& result = latestOf(matches[index]);
        return result.value ? speedRatio(result.unit, *result.value, 1) : 0;
    };
    std::vector<std::size_t> order(matches.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), speed);
    std::map<MatchKey, std::size_t> firsts;
    for (const std::size_t index : order) {
        const Result& result = latestOf(matches[index]);
        const auto [first, isFirst] =
            firsts.emplace(MatchKey(result.benchmark, result.unit, likeness(result)), index);
        if (!isFirst && shareNoRun(matches[first->second], matches[index])) {
            Match& kept = matches[std::min(first->second, index)];
            Match& given = matches[std::max(first->second, index)];
            std::ranges::transform(kept, given, kept.begin(),
                                   [](const Result* a, const Result* b) { return a != nullptr ? a : b; });
            given.clear();
            first->second = std::min(first->second, index);
        }
    }
    std::erase_if(matches, [](const Match& match) { return match.empty(); });
}

}  // namespace

std::vector<Match> matchResults(std::span<const RunRecord> runs) {
    std::vector<Match> matches;
    for (std::size_t run = runs.size(); run-- > 0;) {
        for (const Result& result : runs[run].results) {
            if (!result.rated && result.status != Status::Cancelled) {
                matches.emplace_back(runs.size())[run] = &result;
            }
        }
    }
    for (const auto likeness : {exactCase, looseCase, loosestCase}) {
        joinAlike(matches, likeness);
    }
    return matches;
}

const Result& latestOf(const Match& match) {
    return **std::find_if(match.rbegin(), match.rend(), [](const Result* result) { return result != nullptr; });
}

}  // namespace wg
