add_library(wg_platform STATIC
    shared_library.cpp
    system.cpp
)
target_link_libraries(wg_platform PUBLIC wg_core PRIVATE ${CMAKE_DL_LIBS})
