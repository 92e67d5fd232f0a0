#include "app/export/snapshot.h"

#include "app/export/graphics.h"
#include "app/export/output_file.h"
#include "core/support/errors.h"
#include "core/support/language.h"

#include <QQmlComponent>

namespace clab {
namespace {

/// A picture is laid out at about one size and then scaled, so that more pixels make it sharper and not emptier.
double scaleOf(const SnapshotOptions& options) {
    const QSizeF usual = options.wholeWindow ? QSizeF(1280, 720) : QSizeF(600, 520);
    if (!Graphics::problem().isEmpty())
        throw WorkError(Graphics::problem().toStdString());
    return std::min(options.size.width() / usual.width(), options.size.height() / usual.height());
}

} // namespace

Snapshot::Snapshot(QObject& shown, const SnapshotOptions& options) : m_window(options.size, scaleOf(options)) {
    m_engine.addImportPath("qrc:/qt/qml");
    QQmlComponent component(&m_engine, QUrl("qrc:/qt/qml/ConstraintLab/Still.qml"));
    const QSizeF size = m_window.window().size();
    m_root.reset(qobject_cast<QQuickItem*>(component.createWithInitialProperties({
        {"parent", QVariant::fromValue(m_window.window().contentItem())},
        {"lab", QVariant::fromValue(&shown)},
        {"wholeWindow", options.wholeWindow},
        {"dark", options.dark},
        {"bare", options.bare},
        {"caption", options.caption},
        {"width", size.width()},
        {"height", size.height()},
    })));
    if (!m_root)
        throw WorkError(Message("cannot load the scene: %1", {component.errorString().trimmed().toStdString()}));
}

void exportPng(const QString& path, const std::function<QImage()>& make) {
    checkedExtension(path, {"png"});
    OutputFile file(path);
    make().save(&file.device(), "png");
    file.commit();
}

} // namespace clab
