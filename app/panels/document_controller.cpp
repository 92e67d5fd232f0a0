#include "app/panels/document_controller.h"

#include "app/panels/error_text.h"
#include "app/typeset/prose.h"
#include "core/experiment/marking.h"
#include "core/experiment/pinning.h"

#include <algorithm>

namespace clab {

void DocumentController::whenIdle(std::function<void()> step, int gesture) {
    if (!m_job.pending())
        return step();
    if (gesture != 0 && !m_queue.empty() && m_queue.back().second == gesture)
        m_queue.pop_back();
    m_queue.emplace_back(std::move(step), gesture);
}

void DocumentController::continueQueue() {
    while (!m_job.pending() && !m_queue.empty()) {
        const std::function<void()> step = std::move(m_queue.front().first);
        m_queue.pop_front();
        step();
    }
    emit busyChanged();
}

void DocumentController::change(const DocumentChange& change, const Done& done) {
    whenIdle([=, this] { propose({change, done}); });
}

void DocumentController::prepare(const Preparation& preparation, const Done& done, int gesture) {
    const auto start = [=, this] {
        const auto work = [=, this, document = m_document](Job::Promise&) {
            return [this, done, change = preparation(document)] {
                if (change)
                    propose({change, done});
                continueQueue();
            };
        };
        m_job.start(work, [this, done](const QString& fault) {
            tell(done, fault);
            continueQueue();
        });
        emit busyChanged();
    };
    whenIdle(start, gesture);
}

void DocumentController::changeText(const DocumentChange& change) {
    change(m_document);
    emit changed();
}

void DocumentController::edit(const std::function<void(Experiment&)>& change, const Done& done, int gesture) {
    const auto preparation = [=, opening = m_document.opening()](const Document& document) -> DocumentChange {
        if (document.opening() != opening)
            return {}; // it was meant for the experiment before
        Experiment experiment = document.experiment();
        change(experiment);
        checkLocks(document.experiment(), experiment);
        relabelPinnedRuns(experiment, checkedRecipes(experiment));
        return [=](Document& next) { next.edit(experiment, gesture); };
    };
    prepare(preparation, done, gesture);
}

void DocumentController::open(const Experiment& original, const Experiment& experiment) {
    prepare([=](const Document&) {
        original.recipes();
        checkedRecipes(experiment);
        return [=](Document& next) { next.open(original, experiment); };
    });
}

void DocumentController::travel(const DocumentChange& step) {
    prepare([step](Document document) {
        step(document);
        // So that they compile here.
        for (const Experiment& experiment : document.lesson().experiments)
            experiment.recipes();
        if (document.experiment().model) {
            document.experiment().recipes();
            document.original().recipes();
        }
        return step;
    });
}

void DocumentController::stop() {
    m_job.cancel();
    m_queue.clear();
    emit busyChanged();
}

bool DocumentController::close() {
    if (!m_closed)
        change({});
    return m_closed;
}

void DocumentController::propose(const Proposal& proposal) {
    const auto tried = [&] {
        Document next = proposal.change ? m_document : Document();
        if (proposal.change)
            proposal.change(next);
        return next;
    };
    Document next;
    try {
        next = tried();
        const bool leavesStep = m_document.showsStep() && next.opening() != m_document.opening();
        if (const std::optional<Experiment> seen = leavesStep && m_seen ? m_seen() : std::nullopt) {
            m_document.keepView(*seen);
            next = tried();
        }
    } catch (const std::exception& error) {
        return tell(proposal.done, errorText(error));
    }
    for (const Document::Part part : m_document.lostTo(next)) {
        if (std::ranges::count(proposal.discarded, part) == 0) {
            m_question = proposal;
            m_atRisk = part;
            emit askingChanged();
            return;
        }
    }
    if (proposal.change) {
        adopt(std::move(next));
        tell(proposal.done, {});
    } else {
        m_closed = true;
        emit closed();
    }
}

void DocumentController::adopt(Document next) {
    next.releaseModelsOf(m_document);
    m_document = std::move(next);
    if (m_document.experiment().model) {
        m_recipes = m_document.experiment().recipes();
        m_modified = !m_document.experiment().movesLike(m_document.original());
    }
    emit changed();
}

void DocumentController::tell(const Done& done, const QString& fault) {
    if (done.listener)
        done.hear(fault);
    else if (!fault.isEmpty())
        emit troubled(fault);
}

void DocumentController::goOn() {
    whenIdle([this] {
        if (const std::optional<Proposal> waiting = std::exchange(m_question, std::nullopt)) {
            propose(*waiting);
            emit askingChanged();
        }
    });
}

void DocumentController::discard() {
    if (m_question)
        m_question->discarded.push_back(m_atRisk);
    goOn();
}

void DocumentController::cancel() {
    if (!std::exchange(m_question, std::nullopt))
        return;
    emit askingChanged();
    emit cancelled();
}

QString DocumentController::title() const {
    const std::string& title = m_document.experiment().title;
    return title.empty() ? tr("Untitled") : readingOf(words(title));
}

bool DocumentController::answerIsDoubtful() const {
    return m_modified && m_document.experiment().answer == m_document.original().answer;
}

} // namespace clab
