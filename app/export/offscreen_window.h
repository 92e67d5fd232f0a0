#pragma once

#include <QImage>
#include <QQuickRenderControl>
#include <QQuickWindow>

#include <memory>

namespace clab {

/// A Qt Quick window that draws into an image. Grabbing a real one would only scale its 3D view up.
/// It draws through QRhi from Qt 6.6, and into an OpenGL texture before that.
class OffscreenWindow {
public:
    /// Each unit of the window takes `scale` pixels. Throws WorkError.
    OffscreenWindow(QSize pixels, double scale);
    ~OffscreenWindow();
    OffscreenWindow(const OffscreenWindow&) = delete;
    OffscreenWindow& operator=(const OffscreenWindow&) = delete;

    QQuickWindow& window() { return *m_window; }
    QImage render();

private:
    struct Target;

    std::unique_ptr<Target> m_target;
    std::unique_ptr<QQuickRenderControl> m_control = std::make_unique<QQuickRenderControl>();
    std::unique_ptr<QQuickWindow> m_window = std::make_unique<QQuickWindow>(m_control.get());
};

} // namespace clab
