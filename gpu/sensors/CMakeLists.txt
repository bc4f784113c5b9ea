add_library(wg_sensors STATIC
    nvml.cpp
)
target_link_libraries(wg_sensors PUBLIC wg_platform)
