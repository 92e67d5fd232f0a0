#include "app/export/snapshot.h"

#include "app/bridge/graphics.h"
#include "app/bridge/lab.h"
#include "app/export/output_file.h"
#include "core/support/errors.h"

#include <QQmlComponent>

namespace clab {
namespace {

/// A picture is laid out at about one size and then scaled, so that more pixels make it sharper and not emptier.
double scaleOf(const SnapshotOptions& options) {
    const QSizeF usual = options.wholeWindow ? QSizeF(1280, 720) : QSizeF(600, 520);
    return std::min(options.size.width() / usual.width(), options.size.height() / usual.height());
}

} // namespace

Snapshot::Snapshot(Lab& lab, const SnapshotOptions& options) : m_window(options.size, scaleOf(options)) {
    m_engine.addImportPath("qrc:/qt/qml");
    QQmlComponent component(&m_engine, QUrl("qrc:/qt/qml/ConstraintLab/Still.qml"));
    const QSizeF size = m_window.window().size();
    m_root.reset(qobject_cast<QQuickItem*>(component.createWithInitialProperties({
        {"parent", QVariant::fromValue(m_window.window().contentItem())},
        {"lab", QVariant::fromValue(&lab)},
        {"wholeWindow", options.wholeWindow},
        {"dark", options.dark},
        {"width", size.width()},
        {"height", size.height()},
    })));
    if (!m_root)
        throw WorkError("cannot load the scene: " + component.errorString().trimmed().toStdString());
}

void exportSnapshot(Lab& lab, const SnapshotOptions& options, const QString& path) {
    checkedExtension(path, {"png"});
    if (!Graphics::problem().isEmpty())
        throw WorkError(Graphics::problem().toStdString());
    OutputFile file(path);
    Snapshot(lab, options).take().save(&file.device(), "png");
    file.commit();
}

} // namespace clab
