#pragma once

#include <QGuiApplication>

#include <memory>

namespace clab {

/// For drawing graphs, which needs fonts but no display.
std::unique_ptr<QGuiApplication> startWithoutDisplay();

/// Where there is no display, this says what to do and exits with status 1, or throws WorkError. Qt would abort.
std::unique_ptr<QGuiApplication> startWithDisplay();

} // namespace clab
