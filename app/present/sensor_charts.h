#pragma once

#include <vector>

#include "app/present/chart_model.h"
#include "gpu/core/run_record.h"

namespace wg {

/// Core clock, temperature and power over the run's time, each against its limit and with the readings marked at
/// which it held the card back. There is no chart of a sensor that the run lacks.
std::vector<ChartModel> sensorCharts(const RunRecord& run);

}  // namespace wg
