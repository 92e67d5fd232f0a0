#include "app/panels/gallery.h"

#include "app/export/output_file.h"
#include "app/typeset/prose.h"
#include "core/built_in/model_list.h"
#include "core/catalogue/gallery.h"
#include "core/experiment_files/experiment_reader.h"

#include <QDir>

namespace clab {
namespace {

int placeAmong(const std::vector<Preset>& presets, const Experiment& experiment) {
    const auto found = std::ranges::find(presets, experiment, &Preset::experiment);
    return found == presets.end() ? -1 : static_cast<int>(found - presets.begin());
}

/// None for a place that is not there: the model may have been changed while a menu was open.
DocumentChange openingOf(const std::vector<Preset>& presets, int place) {
    if (place < 0 || std::cmp_greater_equal(place, presets.size()))
        return {};
    return [preset = presets[place].experiment](Document& document) { document.open(preset, preset); };
}

QVariantList readShelves() {
    QVariantList models;
    for (std::size_t shelf = 0; shelf < shelfTitles().size(); ++shelf) {
        const QString folder = shelf < builtInModels().size() ? toQt(builtInModels()[shelf]->name()) : "example";
        QVariantList presets;
        for (const auto& [name, experiment] : presetsOnShelf(shelf))
            presets.append(
                QVariantMap{{"title", readingOf(words(experiment.title))},
                            {"question", readingOf(words(experiment.question))},
                            {"thumbnail", QString("qrc:/assets/thumbnails/%1_%2.png").arg(folder, toQt(name))}});
        models.append(QVariantMap{{"title", words(shelfTitles()[shelf])}, {"presets", presets}});
    }
    return models;
}

QVariantList readLessons() {
    QVariantList lessons;
    for (const QFileInfo& file : QDir(":/assets/lessons").entryInfoList()) {
        const Lesson lesson =
            std::get<Lesson>(readExperimentOrLesson(readFile(file.filePath()), file.fileName().toStdString()));
        lessons.append(QVariantMap{{"title", readingOf(words(lesson.title))}, {"path", file.filePath()}});
    }
    return lessons;
}

} // namespace

void Gallery::listPresets() {
    connect(&m_controller, &DocumentController::changed, this, &Gallery::follow, Qt::UniqueConnection);
    follow();
}

void Gallery::follow() {
    if (std::exchange(m_shelf, modelIndex()) != modelIndex()) {
        m_presets.clear();
        const auto list = [this, shelf = m_shelf](Job::Promise&) {
            return [this, presets = presetsOnShelf(shelf)] {
                m_presets = presets;
                emit presetsChanged();
                emit changed();
            };
        };
        m_listing.start(list, [this](const QString& fault) { emit m_controller.troubled(fault); });
        emit presetsChanged();
    }
    emit changed();
}

void Gallery::load() {
    if (!m_shelves.isEmpty() || m_loading.pending())
        return;
    const auto read = [this](Job::Promise&) {
        return [this, shelves = readShelves(), lessons = readLessons()] {
            m_shelves = shelves;
            m_lessons = lessons;
            emit loaded();
        };
    };
    m_loading.start(read, [this](const QString& fault) { emit m_controller.troubled(fault); });
}

QStringList Gallery::modelTitles() {
    QStringList titles;
    for (const std::string& title : shelfTitles())
        titles.append(words(title));
    return titles;
}

int Gallery::modelIndex() const {
    const std::shared_ptr<const Model>& model = m_controller.document().original().model;
    return model ? static_cast<int>(shelfOf(*model)) : 0;
}

QStringList Gallery::presetTitles() const {
    QStringList titles;
    for (const Preset& preset : m_presets)
        titles.append(readingOf(words(preset.experiment.title)));
    return titles;
}

int Gallery::presetIndex() const {
    return placeAmong(m_presets, m_controller.document().original());
}

void Gallery::openPreset(int model, int preset) {
    m_controller.prepare([=](const Document&) { return openingOf(presetsOnShelf(model), preset); });
}

void Gallery::choosePreset(int index) {
    m_controller.prepare([=](const Document& document) {
        return openingOf(presetsOnShelf(shelfOf(*document.original().model)), index);
    });
}

void Gallery::turnPage(int by) {
    m_controller.prepare([by](const Document& document) -> DocumentChange {
        if (!document.lesson().experiments.empty())
            return [by](Document& next) { next.goTo(next.step() + by); };
        const std::vector<Preset> presets = presetsOnShelf(shelfOf(*document.original().model));
        const int place = placeAmong(presets, document.original());
        return openingOf(presets, place < 0 ? -1 : place + by);
    });
}

} // namespace clab
