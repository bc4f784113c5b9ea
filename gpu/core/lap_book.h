#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "gpu/core/plan.h"
#include "gpu/core/result.h"

namespace wg {

/// Keeps measurements of laps, so that one of them gives all its figures. Every case given must have `laps`.
class LapBook {
public:
    /// False again once the case has been read, so a case that is planned twice is measured twice.
    [[nodiscard]] bool holds(const PlannedCase& planned) const;

    /// `common` has no figure yet. Its status, note and details go to every result that is read from it, and its
    /// timeline to the first.
    void enter(const PlannedCase& planned, Result common, std::vector<Seconds> times);

    /// The value is the figure over all repetitions. The samples are the same figure over every fourth one,
    /// starting from each of the first four: each covers whole laps, so their spread is noise, not the lap's shape.
    Result read(const PlannedCase& planned);

private:
    struct Entry {
        Result common;
        std::vector<Seconds> times;
        std::set<Case> alreadyRead;
    };

    std::map<std::pair<std::string, Case>, Entry> entries_;
};

}  // namespace wg
