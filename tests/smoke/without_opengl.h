#pragma once

#include <QGuiApplication>

#include <gtest/gtest.h>

#include "gpu/core/problems.h"
#include "ui/smoke/gl_context.h"

namespace wg::smoke {

/// For a display that has no OpenGL, and for no display at all.
class WithoutOpenGl : public testing::Test {
protected:
    void SetUp() override {
        try {
            const GlContext context({});
            GTEST_SKIP() << "this display has " << context.renderer();
        } catch (const Unsupported&) {
            return;
        }
    }

    static const char* whatIsMissing() {
        return QGuiApplication::platformName() == "offscreen" ? "needs a display" : "needs OpenGL 3.3";
    }
};

}  // namespace wg::smoke
