#include "core/experiment/results.h"

#include "core/experiment/columns.h"
#include "core/experiment/pinning.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {
namespace {

/// Tells `observer` what share of all the runs is done, from the time that one of them has reached.
void observe(Run& run, std::size_t index, const Results::Request& request,
             const std::function<void(double)>& observer) {
    if (observer)
        run.setObserver([&request, &observer, index](double time) {
            observer((static_cast<double>(index) + time / request.until) /
                     static_cast<double>(request.experiment.runs.size()));
        });
}

} // namespace

Results::Results(Request request, const Results* earlier, const std::function<void(double)>& observer)
    : m_request(std::move(request)), m_recipes(m_request.experiment.recipes()) {
    for (std::size_t i = 0; i < m_recipes.size(); ++i) {
        const bool known = earlier != nullptr && i < earlier->m_recipes.size() && earlier->m_recipes[i] == m_recipes[i];
        m_presentations.push_back(experiment().presentationOf(m_recipes[i]));
        m_presentations.back()->picture.formulas().tape(); // here, so that the window need not compile it
        m_runs.push_back(known ? earlier->m_runs[i] : Run(m_recipes[i]));
        m_runs.back().planFor(std::max(m_request.until, m_request.planned));
        m_runs.back().prepareToDraw();
        observe(m_runs.back(), i, m_request, observer);
    }
    const auto share = [this] { return planned() > until() ? (until() - from()) / (planned() - from()) : 1; };
    std::vector<std::optional<Recording>> recorded(m_runs.size());
    for (std::size_t i = 0; i < m_runs.size() && (i == 0 || recorded[i - 1]); ++i)
        recorded[i] = Recording::inOnePass(m_runs[i], from(), until(), share());
    m_ending = commonEnding(m_runs, m_request.until);
    if (!experiment().measurement.isEmpty()) {
        const std::optional<Ending> own = m_runs.front().ending(until());
        m_comparison = std::make_shared<const DataComparison>(experiment(), m_runs.front(), own ? own->time : until(),
                                                              earlier != nullptr ? earlier->comparison() : nullptr);
    }
    for (std::size_t i = 0; i < m_runs.size(); ++i) {
        m_recordings.push_back(recorded[i] && !m_ending ? std::move(*recorded[i])
                                                        : Recording(m_runs[i], from(), until(), share()));
        m_runs[i].setObserver({});
    }
    evaluateFormulas();
    study(earlier, observer);
}

void Results::study(const Results* earlier, const std::function<void(double)>& observer) {
    const Heartbeat heartbeat = [&observer] {
        if (observer)
            observer(1);
    };
    for (const Graph& graph : experiment().graphsFor(m_recipes))
        if (Study::isNeededFor(graph) && studyFor(graph) == nullptr)
            m_studies.emplace_back(
                Study::keyOf(graph),
                std::make_shared<const Study>(graph, m_runs.front(), m_recordings.front(), experiment().duration,
                                              earlier != nullptr ? earlier->studyFor(graph) : nullptr, heartbeat));
}

const Study* Results::studyFor(const Graph& graph) const {
    const auto found = std::ranges::find(m_studies, Study::keyOf(graph), [](const auto& entry) { return entry.first; });
    return found == m_studies.end() ? nullptr : found->second.get();
}

void Results::evaluateFormulas() {
    const Recording& recording = m_recordings.front();
    std::vector<double> channels(recording.equations().channels().size());
    for (const Graph& graph : experiment().graphsFor(m_recipes)) {
        for (const std::string& text : graph.y) {
            if (!columnsNamed(experiment(), m_recipes, text).empty())
                continue;
            Formula formula{{recording.recipe(), text}};
            for (std::size_t i = 0; i < recording.size(); ++i) {
                for (const std::size_t c : formula.compiled.channelsUsed())
                    channels[c] = recording.channel(c)[i];
                formula.values.push_back(formula.compiled(channels));
            }
            m_formulas.insert_or_assign(text, std::move(formula));
        }
    }
}

Results Results::withDigits(const std::function<void(double)>& observer) const {
    Results counted(*this);
    for (std::size_t i = 0; i < m_runs.size(); ++i) {
        Run run(m_recipes[i]); // a fresh one, which is spared the work of drawing
        observe(run, i, m_request, observer);
        counted.m_recordings[i].countDigits(std::move(run));
    }
    counted.evaluateFormulas(); // one may read the digits
    return counted;
}

std::string Results::titleOf(std::size_t run) const {
    return shownTitleOf(experiment(), m_recipes, run);
}

std::vector<Event> Results::events() const {
    std::vector<Event> all;
    for (const Recipe& recipe : m_recipes)
        for (const Change& change : recipe.changes)
            all.push_back(
                {change.time,
                 Message::joined({experiment().model->parameters()[change.parameter].name, change.value}, " = ")
                     .text()});
    for (const Recording& recording : m_recordings)
        all.insert(all.end(), recording.events().begin(), recording.events().end());
    std::stable_sort(all.begin(), all.end(), [](const Event& a, const Event& b) { return a.time < b.time; });
    return all;
}

std::vector<std::string> Results::warnings() const {
    std::vector<std::string> all;
    for (const Recording& recording : m_recordings)
        if (!recording.warning().empty() && std::find(all.begin(), all.end(), recording.warning().text()) == all.end())
            all.push_back(recording.warning().text());
    for (std::size_t run = 0; run < m_recordings.size(); ++run)
        if (!m_recordings[run].fault().empty())
            all.push_back(aboutRun(experiment(), run, m_recordings[run].fault()).text());
    return all;
}

double spanOf(const Results& results) {
    const double duration = results.experiment().duration;
    return results.ending() && results.until() > 0 ? std::min(results.until(), duration) : duration;
}

std::optional<Ending> commonEnding(std::vector<Run>& runs, double until) {
    std::optional<Ending> failure;
    std::optional<Ending> last = Ending{};
    for (Run& run : runs) {
        const std::optional<Ending> ending = run.ending(failure ? failure->time : until);
        if (ending && !ending->failure.empty())
            failure = ending;
        if (!ending || (last && ending->time > last->time))
            last = ending;
    }
    return failure ? failure : last;
}

} // namespace clab
