#include "app/panels/editor.h"

#include "core/analysis/time_scale.h"
#include "core/experiment/pinning.h"
#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/language.h"
#include "core/support/text.h"

namespace clab {
namespace {

constexpr std::size_t mostGraphs = 6;

std::vector<std::string> textsOf(const QVariant& list) {
    std::vector<std::string> texts;
    for (const QString& text : list.toStringList())
        if (!text.trimmed().isEmpty())
            texts.push_back(text.trimmed().toStdString());
    return texts;
}

} // namespace

void Editor::setLab(Lab* lab) {
    m_lab = lab;
    if (lab != nullptr)
        connect(lab, &Lab::edited, this, &Editor::changed);
    emit changed();
}

void Editor::applyForm(const std::function<void(Experiment&)>& change) {
    m_lab->controller()->edit(change, {this, [this](const QString& fault) { emit applied(fault); }});
}

QStringList Editor::pinnedLabels() const {
    QStringList labels;
    for (std::size_t i = 0; m_lab != nullptr && i < m_lab->experiment().runs.size(); ++i)
        if (m_lab->experiment().runs[i].pinned)
            labels.append(toQt(shownTitleOf(m_lab->experiment(), m_lab->recipes(), i)));
    return labels;
}

void Editor::pin() {
    const auto tell = [this](const QString& fault) {
        if (fault.isEmpty())
            emit pinned();
        else
            emit m_lab->controller()->troubled(fault);
    };
    m_lab->controller()->edit(pinRun, {this, tell});
}

void Editor::unpin(int pinned) {
    m_lab->controller()->edit([pinned](Experiment& experiment) {
        int seen = 0;
        for (std::size_t i = 0; i < experiment.runs.size(); ++i)
            if (experiment.runs[i].pinned && seen++ == pinned)
                return unpinRun(experiment, i);
    });
}

bool Editor::hasChanges() const {
    if (m_lab == nullptr)
        return false;
    const Experiment& experiment = m_lab->experiment();
    return !experiment.changes.empty() ||
           std::any_of(experiment.runs.begin(), experiment.runs.end(),
                       [](const RunSetup& run) { return !run.pinned && !run.changes.empty(); });
}

void Editor::clearChanges() {
    m_lab->controller()->edit([](Experiment& experiment) {
        experiment.changes.clear();
        for (RunSetup& run : experiment.runs)
            if (!run.pinned)
                run.changes.clear();
    });
}

QVariantList Editor::channels() const {
    QVariantList all;
    QSet<QString> seen;
    for (const Recipe& recipe : m_lab->recipes()) {
        for (const Channel& channel : recipe.equations->channels()) {
            if (!seen.contains(toQt(channel.name)))
                all.append(QVariantMap{{"name", toQt(channel.name)}, {"label", words(channel.label)}});
            seen.insert(toQt(channel.name));
        }
    }
    return all;
}

std::vector<Graph> Editor::graphs() const {
    return m_lab->experiment().graphsFor(m_lab->recipes());
}

QVariantMap Editor::graphAt(int place) const {
    const std::vector<Graph> all = graphs();
    const Graph graph = place >= 0 && std::cmp_less(place, all.size()) ? all[place] : Graph();
    QStringList y;
    for (const std::string& name : graph.y)
        y.append(toQt(name));
    return {{"x", toQt(graph.x)}, {"y", y}, {"title", words(graph.title)}, {"log", graph.log}, {"dots", graph.dots}};
}

void Editor::setGraph(int place, const QVariantMap& graph) {
    applyForm([=](Experiment& experiment) {
        Graph made{.title = graph["title"].toString().trimmed().toStdString(),
                   .y = textsOf(graph["y"]),
                   .x = graph["x"].toString().toStdString(),
                   .dots = graph["dots"].toBool(),
                   .log = graph["log"].toBool()};
        checkGraph(experiment, experiment.recipes({made.x, joined(made.y)}), made);
        experiment.graphs = experiment.graphsFor(experiment.recipes());
        const bool replaces = place >= 0 && std::cmp_less(place, experiment.graphs.size());
        made.present = replaces && experiment.graphs[place].present;
        const std::size_t allowed = std::max(mostGraphs, experiment.graphs.size());
        (replaces ? experiment.graphs[place] : experiment.graphs.emplace_back()) = made;
        if (experiment.graphsFor(experiment.recipes()).size() > allowed)
            throw InputError(Message("there is room for %1 graphs; remove one first", {std::to_string(mostGraphs)}));
    });
}

void Editor::toggleLog(int place) {
    m_lab->controller()->edit([place](Experiment& experiment) {
        experiment.graphs = experiment.graphsFor(experiment.recipes());
        if (std::cmp_greater_equal(place, experiment.graphs.size()))
            return;
        Graph& graph = experiment.graphs[place];
        graph = {.title = graph.title,
                 .y = graph.y,
                 .x = graph.x,
                 .dots = graph.dots,
                 .log = !graph.log,
                 .present = graph.present};
    });
}

void Editor::editShownGraphs(int place, const std::function<void(std::vector<Graph>&, std::size_t)>& change) {
    std::vector<Graph> shown;
    std::optional<std::size_t> index;
    for (const GraphPanel* panel : m_lab->graphs()->panels()) {
        index = panel->place() == place ? shown.size() : index;
        shown.push_back(panel->graph());
        shown.back().spare = false;
    }
    if (index)
        m_lab->controller()->edit([=](Experiment& experiment) { change(experiment.graphs = shown, *index); });
}

void Editor::removeGraph(int place) {
    editShownGraphs(place, [](std::vector<Graph>& graphs, std::size_t index) {
        if (graphs.size() == 1)
            throw InputError(Message("the last graph stays; change what it shows instead"));
        graphs.erase(graphs.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void Editor::moveGraph(int place, int direction) {
    editShownGraphs(place, [direction](std::vector<Graph>& graphs, std::size_t index) {
        if (const std::size_t other = direction < 0 ? index - 1 : index + 1; other < graphs.size())
            std::swap(graphs[index], graphs[other]);
    });
}

void Editor::togglePresenting(int place) {
    QList<bool> presented;
    for (const GraphPanel* panel : m_lab->graphs()->panels())
        presented.append(m_lab->graphs()->presented().contains(panel->place()) != (panel->place() == place));
    editShownGraphs(place, [presented](std::vector<Graph>& graphs, std::size_t) {
        if (!presented.contains(true))
            throw InputError(Message("one graph stays for the class; choose another first"));
        for (qsizetype i = 0; i < presented.size(); ++i)
            graphs[i].present = presented[i];
    });
}

QString Editor::duration() const {
    return m_lab == nullptr ? ""
                            : DisplayUnit("s", m_lab->experiment().duration).fieldText(m_lab->experiment().duration);
}

QString Editor::durationUnit() const {
    return m_lab == nullptr ? "" : DisplayUnit("s", m_lab->experiment().duration).text;
}

void Editor::setDuration(const QString& text) {
    m_lab->controller()->edit([text](Experiment& experiment) {
        experiment.duration = parseDuration(DisplayUnit("s", experiment.duration).typed(text).toStdString());
    });
}

QStringList Editor::runTitles() const {
    QStringList titles;
    for (std::size_t run = 0; run < m_lab->recipes().size(); ++run)
        titles.append(toQt(shownTitleOf(m_lab->experiment(), m_lab->recipes(), run)));
    return titles;
}

QVariant Editor::details() const {
    const Experiment& experiment = m_lab->experiment();
    QStringList sliders;
    for (const ParameterControl* control : m_lab->parameters()->controls())
        if (control->featured())
            sliders.append(control->name().section('.', -1));
    sliders.removeDuplicates();
    return QVariantMap{{"title", words(experiment.title)},
                       {"question", words(experiment.question)},
                       {"answer", m_lab->controller()->keptAnswer()},
                       {"runs", runTitles()},
                       {"sliders", sliders}};
}

void Editor::setDetails(const QVariantMap& details) {
    applyForm(
        [details, shownAnswer = m_lab->controller()->keptAnswer(), shownTitles = runTitles()](Experiment& experiment) {
            const QStringList titles = details["runs"].toStringList();
            for (qsizetype run = 0; run < titles.size() && std::cmp_less(run, experiment.runs.size()); ++run)
                if (titles[run] != shownTitles.value(run))
                    nameRun(experiment, run, titles[run].simplified().toStdString());
            experiment.title = details["title"].toString().toStdString();
            experiment.question = details["question"].toString().toStdString();
            if (const QString answer = details["answer"].toString(); answer != shownAnswer) // a withdrawn one stays
                experiment.answer = answer.toStdString();
            experiment.view.sliders = textsOf(details["sliders"]);
        });
}

} // namespace clab
