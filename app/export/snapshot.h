#pragma once

#include "app/export/offscreen_window.h"
#include "app/export/paper.h"

#include <QQmlEngine>
#include <QQuickItem>

namespace clab {

struct SnapshotOptions {
    enum class Part : std::uint8_t { Scene, SceneAndGraphs, Window };

    /// Throws InputError.
    Paper layOut() const;

    PageSetup page;
    Part part = Part::Scene;
    bool bare = false;     // without any text
    bool isFilmed = false; // then labels keep their places from frame to frame
};

/// Draws Still.qml into the room of a page. Throws InputError or WorkError.
class Snapshot {
public:
    /// `shown` is what Still.qml binds to: the stage's owner, with the panels.
    Snapshot(QObject& shown, const SnapshotOptions& options) : Snapshot(shown, options, options.layOut()) {}

    QImage take() { return m_window.render(); }

private:
    Snapshot(QObject& shown, const SnapshotOptions& options, const Paper& page);

    OffscreenWindow m_window;
    QQmlEngine m_engine; // its own, so that it has its own theme
    std::unique_ptr<QQuickItem> m_root;
};

} // namespace clab
