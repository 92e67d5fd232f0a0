#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/setup.h"
#include "app/export/figure_export.h"
#include "app/export/film.h"
#include "app/export/output_file.h"
#include "app/export/snapshot.h"
#include "app/panels/lab.h"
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

/// Throws InputError.
void compute(Lab& lab, const Experiment& original, const Experiment& shown, bool withDigits) {
    checkedRecipes(shown);
    lab.open(original, shown);
    lab.waitForResults();
    if (withDigits)
        lab.digits()->waitUntilDone();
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
    const int flashes = arguments.count("strobe", 0, 3, mostFlashes);
    const double time = arguments.time("at", 0);
    Experiment shown = setup.edited;
    shown.duration = std::max(shown.duration, time);

    const auto application = startWithDisplay();
    Lab lab;
    if (flashes > 0) {
        shown.duration = time > 0 ? time : shown.duration;
        exportPng(path, [&] {
            compute(lab, forStrobe(shown), forStrobe(shown), options.wholeWindow);
            return stroboscopicImage(lab.exportedScene(), options, flashes);
        });
        saveSetup(arguments, setup);
        return;
    }
    lab.panels()->equations = arguments.has("equations");
    compute(lab, setup.original, shown, options.wholeWindow);
    lab.panels()->editor = arguments.has("editor");
    if (!lab.results())
        throw WorkError(lab.problem().toStdString());
    requireReached(*lab.results(), time);
    if (options.wholeWindow)
        lab.sweep()->waitUntilDone();
    lab.playback()->setPlaying(false);
    lab.playback()->seek(time);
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
    Lab lab;
    Film film(shown, options, rate, path);
    compute(lab, forFilm(shown), forFilm(shown), options.wholeWindow);
    for (film.start(lab.exportedScene()); !film.isDone(); progress.report(film.progress()))
        film.addFrame();
    saveSetup(arguments, setup);
}

} // namespace clab
