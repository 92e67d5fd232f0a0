#include "app/bridge/graphics.h"
#include "app/bridge/lab.h"
#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/setup.h"
#include "app/export/figure_export.h"
#include "app/export/output_file.h"
#include "app/export/snapshot.h"
#include "core/support/errors.h"

#include <QQmlApplicationEngine>

#include <iostream>

namespace clab {
namespace {

void requireReached(const Results& results, double time) {
    if (results.ending() && !results.ending()->failure.empty() && results.ending()->time < time)
        throw WorkError(results.ending()->message());
}

} // namespace

void plotCommand(const QStringList& words) {
    const Arguments arguments("plot", words, setupOptions + QStringList{"until=", "x=", "y=", "dots", "size=", "o="});
    arguments.requireSubject();
    const Setup setup = readSetup(arguments, BareModel::Defaults);
    arguments.required("y");
    const Graph graph{.y = arguments.names("y"),
                      .x = arguments.text("x", "t").trimmed().toStdString(),
                      .dots = arguments.has("dots")};
    findColumns(setup.edited, setup.edited.recipes(), graph.y);
    const QString path = arguments.required("o");
    checkedExtension(path, {"png", "svg", "pdf"});
    const QSize size = parseSize(arguments.text("size", "1440x880"));
    const double until = arguments.time("until", setup.edited.duration);
    if (until == 0)
        throw InputError("--until must be greater than 0 for a graph");

    const auto results = std::make_shared<const Results>(Results::Request{setup.edited, 0, until});
    requireReached(*results, until);
    const auto application = startWithoutDisplay();
    exportFigure(Figure(results, graph), size, path);
    saveSetup(arguments, setup);
}

void shotCommand(const QStringList& words) {
    const Arguments arguments("shot", words,
                              setupOptions + QStringList{"at=", "size=", "window", "equations", "dark", "o="});
    arguments.requireSubject();
    const Setup setup = readSetup(arguments, BareModel::Showcase);
    const QString path = arguments.required("o");
    checkedExtension(path, {"png"});
    const SnapshotOptions options{parseSize(arguments.text("size", "1920x1080")),
                                  arguments.has("window") || arguments.has("equations"), arguments.has("dark")};
    const double time = arguments.time("at", 0);
    Experiment shown = setup.edited;
    shown.duration = std::max(shown.duration, time);

    const auto application = startWithDisplay();
    Lab lab;
    lab.setProperty("equationsShown", arguments.has("equations"));
    lab.open(setup.original, shown);
    lab.waitForResults();
    if (!lab.results())
        throw WorkError(lab.problem().toStdString());
    requireReached(*lab.results(), time);
    lab.playback()->setPlaying(false);
    lab.playback()->seek(time);
    exportSnapshot(lab, options, path);
    saveSetup(arguments, setup);
}

void windowCommand(const QStringList& words) {
    const Arguments arguments("constraint-lab", words, setupOptions);
    const Setup setup = readSetup(arguments, BareModel::Showcase);
    saveSetup(arguments, setup);

    const auto application = startWithDisplay();
    if (!Graphics::problem().isEmpty())
        std::cerr << "constraint-lab: " << Graphics::problem().toStdString() << '\n';
    Lab lab;
    lab.open(setup.original, setup.edited);
    QQmlApplicationEngine engine;
    engine.addImportPath("qrc:/qt/qml");
    engine.setInitialProperties({{"lab", QVariant::fromValue(&lab)}});
    engine.load(QUrl("qrc:/qt/qml/ConstraintLab/Main.qml"));
    if (engine.rootObjects().isEmpty())
        throw WorkError("cannot load the window; the lines above name the Qt module that is missing");

    // Unless someone listens, Qt aborts when the graphics driver fails.
    QString failure;
    QObject::connect(qobject_cast<QQuickWindow*>(engine.rootObjects().constFirst()), &QQuickWindow::sceneGraphError,
                     &engine, [&failure](QQuickWindow::SceneGraphError, const QString& message) {
                         failure = message;
                         QCoreApplication::exit(1);
                     });
    if (QGuiApplication::exec() != 0)
        throw WorkError(failure.toStdString() + " Update the graphics driver, or set QSG_RHI_BACKEND=opengl.");
}

} // namespace clab
