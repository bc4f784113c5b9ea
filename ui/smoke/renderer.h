#pragma once

#include <QImage>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <memory>
#include <stop_token>

#include "gpu/benchmarks/smoke/scenes.h"
#include "ui/smoke/camera.h"
#include "ui/smoke/particle_buffer.h"

namespace wg::smoke {

/// What one frame shows, the particles aside.
struct Shot {
    Camera camera;
    Picture picture;
    Float4 emitter;
};

/// The direction halfway between the light's and the view's. Along it particles are in order for both: from the
/// light outwards, and either from the eye outwards or towards it.
Float4 halfAngle(const Camera& camera);

/// Draws smoke in slices. Each slice is drawn for the eye, shaded by what the slices before it left of the light,
/// and then takes its own share of the light. What remains in the end falls on the floor.
class Renderer {
public:
    explicit Renderer(GlContext& context);

    /// `particles` must be in order along the camera's halfAngle. Returns when the frame is finished.
    void draw(const Shot& shot, const ParticleBuffer& particles, const std::stop_token& stop);
    void drawBareStage(const Shot& shot);

    /// The last frame, top row first. Its alpha is not opacity, but how much of the stage the smoke hides.
    [[nodiscard]] QImage read();

private:
    using Target = std::unique_ptr<QOpenGLFramebufferObject>;

    void begin(const Shot& shot);
    void fit(Target& target, QSize size, GLenum format);
    void drawInto(const Target& target, QOpenGLShaderProgram& program);
    void bindTexture(GLenum unit, GLenum kind, GLuint texture);
    void drawSlices(const Shot& shot, std::uint32_t particles, const std::stop_token& stop);
    void finish();

    GlContext& context_;
    QOpenGLFunctions_3_3_Core& gl_;
    QOpenGLVertexArrayObject noAttributes_;
    QOpenGLShaderProgram smokeProgram_;
    QOpenGLShaderProgram shadowProgram_;
    QOpenGLShaderProgram stageProgram_;
    Target light_;  ///< The share of the light that gets through, as the light sees it.
    Target smoke_;  ///< Premultiplied, linear colour.
    Target frame_;
};

}  // namespace wg::smoke
