#include "app/export/snapshot.h"

#include "app/export/graphics.h"
#include "app/export/output_file.h"
#include "app/scene/stage.h"
#include "app/style/palette.h"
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

Experiment forFilm(Experiment experiment) {
    experiment.atEnd = AtEnd::Stop;
    return experiment;
}

Experiment forStrobe(Experiment experiment) {
    experiment.view.layers[Picture::trailLayer] = false;
    return forFilm(std::move(experiment));
}

QImage stroboscopicImage(const ExportedScene& scene, SnapshotOptions options, int flashes) {
    options.bare = true;
    scene.stage->stopFollowing();
    Snapshot snapshot(*scene.shown, options);
    // As in a multiple exposure, each pixel keeps whatever stands out most from the background.
    const QRgb background = Palette::of(options.dark).background.rgb();
    const auto contrast = [background](QRgb pixel) {
        return std::abs(qRed(pixel) - qRed(background)) + std::abs(qGreen(pixel) - qGreen(background)) +
               std::abs(qBlue(pixel) - qBlue(background));
    };
    QImage picture = snapshot.take();
    for (int i = 1; i < flashes; ++i) {
        scene.seek(scene.end * i / (flashes - 1));
        const QImage flash = snapshot.take();
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                if (contrast(flash.pixel(x, y)) > contrast(picture.pixel(x, y)))
                    picture.setPixel(x, y, flash.pixel(x, y));
    }
    return picture;
}

void exportPng(const QString& path, const std::function<QImage()>& make) {
    checkedExtension(path, {"png"});
    OutputFile file(path);
    make().save(&file.device(), "png");
    file.commit();
}

} // namespace clab
