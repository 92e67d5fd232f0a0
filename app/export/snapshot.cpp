#include "app/export/snapshot.h"

#include "app/export/graphics.h"
#include "core/support/errors.h"

#include <QQmlComponent>

namespace clab {
namespace {

QSize pixelsOf(const Paper& page) {
    if (!Graphics::problem().isEmpty())
        throw WorkError(Graphics::problem().toStdString());
    return (page.room() * page.scale()).toSize();
}

} // namespace

Paper SnapshotOptions::layOut() const {
    return {page, part == Part::Window ? QSizeF(1280, 720) : QSizeF(part == Part::Scene ? 600 : 900, 520),
            part != Part::Scene};
}

Snapshot::Snapshot(QObject& shown, const SnapshotOptions& options, const Paper& page)
    : m_window(pixelsOf(page), page.scale()) {
    m_engine.addImportPath("qrc:/qt/qml");
    QQmlComponent component(&m_engine, QUrl("qrc:/qt/qml/ConstraintLab/Still.qml"));
    const QSizeF size = m_window.window().size();
    m_window.window().setColor(options.page.clear ? Qt::transparent : page.palette().background);
    m_root.reset(qobject_cast<QQuickItem*>(component.createWithInitialProperties({
        {"parent", QVariant::fromValue(m_window.window().contentItem())},
        {"lab", QVariant::fromValue(&shown)},
        {"wholeWindow", options.part == SnapshotOptions::Part::Window},
        {"withGraphs", options.part == SnapshotOptions::Part::SceneAndGraphs},
        {"dark", page.palette().dark},
        {"bare", options.bare},
        {"alone", !options.isFilmed},
        {"cropped", options.page.crop},
        {"clear", options.page.clear},
        {"width", size.width()},
        {"height", size.height()},
    })));
    if (!m_root)
        throw WorkError(Message("cannot load the scene: %1", {component.errorString().trimmed().toStdString()}));
}

} // namespace clab
