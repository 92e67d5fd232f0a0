#pragma once

#include <functional>

class QObject;

namespace clab {

class Stage;

/// A scene that an export may step through.
struct ExportedScene {
    QObject* shown = nullptr; // what Still.qml binds to: the stage's owner, with the panels for a whole window
    Stage* stage = nullptr;
    double end = 0;
    std::function<void(double)> seek; // the stage is at that time when it returns
};

} // namespace clab
