#pragma once

#include "app/export/offscreen_window.h"

#include <QQmlEngine>
#include <QQuickItem>

namespace clab {

struct SnapshotOptions {
    QSize size;
    bool wholeWindow = false;
    bool dark = false;
    bool bare = false; // without any text
    QString caption;
};

/// Draws Still.qml at any size, with its labels scaled to match. Throws WorkError.
class Snapshot {
public:
    Snapshot(QObject& shown, const SnapshotOptions& options);

    QImage take() { return m_window.render(); }

private:
    OffscreenWindow m_window;
    QQmlEngine m_engine; // its own, so that it has its own theme
    std::unique_ptr<QQuickItem> m_root;
};

/// Makes a picture only once the path has proved writable. Throws InputError or WorkError.
void exportPng(const QString& path, const std::function<QImage()>& make);

} // namespace clab
