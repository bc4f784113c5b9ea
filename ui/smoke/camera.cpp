#include "ui/smoke/camera.h"

#include <algorithm>
#include <cmath>

namespace wg::smoke {

Camera::Camera(QVector3D eye, QVector3D target)
    : target_(target),
      distance_(eye.distanceToPoint(target)),
      heading_(std::atan2(eye.x() - target.x(), eye.z() - target.z())),
      elevation_(std::asin((eye.y() - target.y()) / distance_)) {}

QVector3D Camera::forward() const {
    const float level = std::cos(elevation_);
    return -QVector3D(level * std::sin(heading_), std::sin(elevation_), level * std::cos(heading_));
}

QVector3D Camera::right() const {
    return {std::cos(heading_), 0, -std::sin(heading_)};
}

void Camera::orbit(QPointF drag) {
    constexpr float radiansPerHeight = 3;
    heading_ -= static_cast<float>(drag.x()) * radiansPerHeight;
    elevation_ += static_cast<float>(drag.y()) * radiansPerHeight;
    keepInBounds();
}

void Camera::pan(QPointF drag) {
    const float height = 2 * halfHeight * distance_;
    target_ += (up() * static_cast<float>(drag.y()) - right() * static_cast<float>(drag.x())) * height;
    keepInBounds();
}

void Camera::zoom(float notches) {
    distance_ *= std::pow(0.9F, notches);
    keepInBounds();
}

void Camera::keepInBounds() {
    constexpr float reach = 6;
    constexpr float lowest = 0.15F;
    constexpr float steepest = 1.5F;
    target_ = {std::clamp(target_.x(), -reach, reach), std::clamp(target_.y(), lowest, reach),
               std::clamp(target_.z(), -reach, reach)};
    distance_ = std::clamp(distance_, 1.0F, 20.0F);
    const float atFloor = std::asin(std::max((lowest - target_.y()) / distance_, -1.0F));
    elevation_ = std::clamp(elevation_, std::max(atFloor, -steepest), steepest);
}

}  // namespace wg::smoke
