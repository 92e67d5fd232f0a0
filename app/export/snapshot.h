#pragma once

#include "app/export/offscreen_window.h"

#include <QQmlEngine>
#include <QQuickItem>

namespace clab {

class Lab;
struct Experiment;

struct SnapshotOptions {
    QSize size;
    bool wholeWindow = false;
    bool dark = false;
    bool bare = false; // without any text
    QString caption;
};

/// Draws what a lab shows at any size, with its labels scaled to match. Throws WorkError.
class Snapshot {
public:
    Snapshot(Lab& lab, const SnapshotOptions& options);

    QImage take() { return m_window.render(); }

private:
    OffscreenWindow m_window;
    QQmlEngine m_engine; // its own, so that it has its own theme
    std::unique_ptr<QQuickItem> m_root;
};

inline constexpr int mostFlashes = 40;

/// The bodies at evenly spaced times in one picture, from a camera that stands still.
QImage stroboscopicImage(Experiment experiment, SnapshotOptions options, int flashes);

/// Makes a picture only once the path has proved writable. Throws InputError or WorkError.
void exportPng(const QString& path, const std::function<QImage()>& make);

/// A lab of its own, paused at the start, so that stepping through time disturbs no window. Throws WorkError.
std::unique_ptr<Lab> labFor(Experiment experiment);

} // namespace clab
