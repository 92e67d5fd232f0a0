#include "app/panels/lesson_panel.h"

#include "app/panels/lab.h"
#include "app/typeset/prose.h"

namespace clab {

LessonPanel::LessonPanel(Lab* lab) : QObject(lab), m_lab(lab) {
    connect(lab->controller(), &DocumentController::changed, this, &LessonPanel::changed);
}

QString LessonPanel::title() const {
    return words(m_lab->document().lesson().title);
}

void LessonPanel::setTitle(const QString& title) {
    m_lab->controller()->change([title](Document& document) { document.setLessonTitle(title.toStdString()); });
}

QStringList LessonPanel::steps() const {
    QStringList titles;
    for (const Experiment& experiment : m_lab->document().lesson().experiments)
        titles.append(words(experiment.model->description().title) +
                      (experiment.title.empty() || experiment.title == experiment.model->description().title
                           ? ""
                           : ": " + readingOf(words(experiment.title))));
    return titles;
}

int LessonPanel::step() const {
    return m_lab->document().showsStep() ? m_lab->document().step() : -1;
}

void LessonPanel::addStep() {
    m_lab->controller()->change([this](Document& document) { document.addStep(m_lab->snapshot()); },
                                {this, [this](const QString&) { emit stepAdded(); }});
}

void LessonPanel::replaceStep(int index) {
    m_lab->controller()->change([=, this](Document& document) { document.replaceStep(index, m_lab->snapshot()); });
}

void LessonPanel::removeStep(int index) {
    m_lab->controller()->change([=](Document& document) { document.removeStep(index); });
}

void LessonPanel::moveStep(int index, int by) {
    m_lab->controller()->change([=](Document& document) { document.moveStep(index, by); });
}

void LessonPanel::goTo(int index) {
    m_lab->controller()->change([=](Document& document) { document.goTo(index); });
}

void LessonPanel::close() {
    m_lab->controller()->change(&Document::closeLesson);
}

} // namespace clab
