#pragma once

#include "app/export/offscreen_window.h"

#include <QQmlEngine>
#include <QQuickItem>

namespace clab {

class Lab;

struct SnapshotOptions {
    QSize size;
    bool wholeWindow = false;
    bool dark = false;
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

/// As PNG. Throws InputError or WorkError.
void exportSnapshot(Lab& lab, const SnapshotOptions& options, const QString& path);

} // namespace clab
