#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/setup.h"
#include "app/export/figure_export.h"
#include "app/export/film.h"
#include "app/export/output_file.h"
#include "app/export/strobe.h"
#include "app/panels/recorder.h"
#include "app/panels/sweep_panel.h"
#include "core/experiment/pinning.h"
#include "core/support/errors.h"
#include "core/support/language.h"

namespace clab {
namespace {

void requireReached(const Results& results, double time) {
    for (const std::string& warning : results.warnings())
        warn(warning);
    if (results.ending() && !results.ending()->failure.empty() && results.ending()->time < time)
        throw WorkError(results.ending()->message());
}

QString captionFor(const Arguments& arguments, const Setup& setup) {
    return arguments.has("caption") ? toQt(captionOf(setup.edited)) : QString();
}

} // namespace

void plotCommand(const QStringList& words) {
    const Arguments arguments(
        "plot", words, setupOptions + QStringList{"until=", "x=", "y=", "dots", "log", "caption", "size=", "o="});
    arguments.requireSubject();
    const Setup setup = readSetup(arguments, BareModel::Defaults);
    arguments.required("y");
    const Graph graph{.y = arguments.names("y"),
                      .x = arguments.text("x", "t").trimmed().toStdString(),
                      .dots = arguments.has("dots"),
                      .log = arguments.has("log")};
    checkGraph(setup.edited, setup.edited.recipes(), graph);
    const QString path = arguments.required("o");
    checkedExtension(path, {"png", "svg", "pdf"});
    const QSize size = parseSize(arguments.text("size", "1440x880"));
    Experiment shown = setup.edited;
    shown.graphs = {graph};
    shown.duration = arguments.time("until", shown.duration);
    if (shown.duration == 0)
        throw InputError(Message("--until must be greater than 0 for a graph"));

    Progress progress;
    constexpr double firstShare = 0.25; // counting the digits takes the rest
    const Results uncounted({shown, 0, shown.duration}, nullptr,
                            [&](double share) { progress.report(firstShare * share); });
    requireReached(uncounted, shown.duration);
    const auto results = std::make_shared<const Results>(
        uncounted.withDigits([&](double share) { progress.report(std::lerp(firstShare, 1.0, share)); }));
    const auto application = startWithoutDisplay();
    exportFigure(drawingOf(Figure(results, graph)), size, path, captionFor(arguments, setup));
    saveSetup(arguments, setup);
}

void shotCommand(const QStringList& words) {
    const Arguments arguments("shot", words,
                              setupOptions + QStringList{"at=", "size=", "window", "equations", "editor", "dark",
                                                         "caption", "no-text", "strobe=", "o="});
    arguments.requireSubject();
    const Setup setup = readSetup(arguments, BareModel::Showcase);
    const QString path = arguments.required("o");
    checkedExtension(path, {"png"});
    const SnapshotOptions options{parseSize(arguments.text("size", "1920x1080")),
                                  arguments.has("window") || arguments.has("equations") || arguments.has("editor"),
                                  arguments.has("dark"), arguments.has("no-text"), captionFor(arguments, setup)};
    const int flashes = arguments.count("strobe", 0, 3, Strobe::mostFlashes);
    const double time = arguments.time("at", 0);
    Experiment shown = setup.edited;
    shown.duration = std::max(shown.duration, time);

    const auto application = startWithDisplay();
    checkedRecipes(shown);
    if (flashes > 0) {
        const OutputFile trial(path); // fails now, and not after the work
        const auto write = [&path](const QImage& picture) { exportPng(path, [&picture] { return picture; }); };
        Recorder(std::make_unique<Strobe>(shown, options, flashes, time, write)).finish([](double) {});
        saveSetup(arguments, setup);
        return;
    }
    Lab lab;
    lab.panels()->equations = arguments.has("equations");
    lab.open(setup.original, shown);
    lab.waitForResults();
    if (options.wholeWindow)
        lab.digits()->waitUntilDone();
    lab.panels()->editor = arguments.has("editor");
    if (!lab.results())
        throw WorkError(lab.problem().toStdString());
    requireReached(*lab.results(), time);
    if (options.wholeWindow)
        lab.sweep()->waitUntilDone();
    lab.playback()->setPlaying(false);
    lab.playback()->seek(time);
    lab.waitForResults();
    exportPng(path, [&] { return Snapshot(lab, options).take(); });
    saveSetup(arguments, setup);
}

void recordCommand(const QStringList& words) {
    const Arguments arguments("record", words,
                              setupOptions + QStringList{"until=", "fps=", "size=", "window", "dark", "caption", "o="});
    arguments.requireSubject();
    const Setup setup = readSetup(arguments, BareModel::Showcase);
    const QString path = arguments.required("o");
    checkedExtension(path, Film::formats());
    const SnapshotOptions options{.size = parseSize(arguments.text("size", "1280x720")),
                                  .wholeWindow = arguments.has("window"),
                                  .dark = arguments.has("dark"),
                                  .caption = captionFor(arguments, setup)};
    const int rate = arguments.count("fps", 30, 1, Film::highestRate);
    Experiment shown = setup.edited;
    shown.duration = arguments.time("until", shown.duration);
    if (shown.duration == 0)
        throw InputError(Message("--until must be greater than 0 for a film"));

    const auto application = startWithDisplay();
    Progress progress;
    checkedRecipes(shown);
    Recorder(std::make_unique<Film>(shown, options, rate, path)).finish([&](double share) { progress.report(share); });
    saveSetup(arguments, setup);
}

} // namespace clab
