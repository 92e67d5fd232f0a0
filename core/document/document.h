#pragma once

#include "core/document/history.h"
#include "core/experiment/lesson.h"

#include <variant>

namespace clab {

/// All that is open: the experiment that is shown, the lesson, and the text of a model; their files, and their history.
/// It is a value, so a change can be tried on a copy. It touches no file, and only write() takes long.
class Document {
public:
    /// What is saved to a file of its own.
    enum class Part : std::uint8_t { Model, Experiment, Lesson };
    static constexpr std::array parts{Part::Model, Part::Experiment, Part::Lesson};

    struct File {
        std::string path;  // empty if there is none
        std::string bytes; // as they were last read or written
    };
    /// Work that was never saved.
    struct Unsaved {
        std::optional<std::string> text;
        std::optional<Experiment> experiment;
        std::optional<Lesson> lesson;
    };

    /// May this be closed? These are the parts whose work would be lost if `next` took its place; for quitting, that is
    /// an empty document. Sliders that were moved on a preset count only then, as Undo brings them back otherwise.
    std::vector<Part> lostTo(const Document& next) const;
    bool isUnsaved(Part part) const;
    const File& file(Part part) const { return originOf(part).file; }
    /// It changes when another takes the part's place.
    int identity(Part part) const { return originOf(part).identity; }

    /// Takes the camera, the zoom and the speed, which are saved with an experiment but are no edits.
    void keepView(Experiment seen);
    /// The bytes of a part's file. Throws InputError if they would not open again.
    std::string write(Part part) const;
    /// What was saved is from now on what Reset returns to.
    void markSaved(Part part, File written);
    void restore(const Unsaved& work);

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();
    /// For when this takes the place of `earlier`: models that are now more than an undo or a redo away need not
    /// stay compiled, at up to tens of megabytes each.
    void releaseModelsOf(const Document& earlier) const;

    // The experiment. It has no model until one is opened.

    const Experiment& experiment() const { return m_now.shown.experiment; }
    /// What Reset returns to.
    const Experiment& original() const { return m_now.shown.original; }
    /// It changes whenever an experiment starts afresh, and not with an edit.
    int opening() const { return m_now.opening; }
    void open(const Experiment& original, const Experiment& experiment, File file = {});
    /// Edits in a row with the same `gesture`, other than 0, are undone as one.
    void edit(Experiment experiment, int gesture = 0);
    void reset();

    // The lesson. While one of its steps is shown, an edit is an edit of that step.

    Lesson lesson() const;
    /// The step that was shown last, or −1.
    int step() const { return m_now.step; }
    bool showsStep() const { return m_now.showsStep; }
    /// Whether the experiment is the user's, and no preset.
    bool isOwnWork() const { return showsStep() || originOf(Part::Experiment).saved; }
    void openLesson(const Lesson& lesson, File file = {});
    void closeLesson();
    void setLessonTitle(std::string title);
    /// The edits of a step that is shown go to the new one, and leave the old one as it was.
    void addStep(const Experiment& seen);
    /// Each does nothing for a step that is not there.
    void replaceStep(int index, const Experiment& seen);
    void removeStep(int index);
    void moveStep(int index, int by);
    void goTo(int index);

    // The text of a model. It follows a typed model that is opened, and waits while a built-in one is shown.

    const std::string& text() const { return m_now.text; }
    /// Whether the experiment has its model from this text, or from an earlier version of it.
    bool runsText() const { return m_now.runsText; }
    bool isCompiled() const;
    /// `experiment` is what the text gives, unless it has a fault.
    void openText(std::string text, File file, const std::optional<Experiment>& experiment);
    void type(std::string text) { m_now.text = std::move(text); }
    /// Notes that the text's file has other bytes now.
    void noteTextFile(std::string bytes);
    /// Opens what the text has given.
    void runText(const Experiment& experiment);
    /// Goes on with what a later version of the text has given. See revised(), and edit() for the gesture.
    void revise(const Experiment& original, const Experiment& experiment, int gesture = 0);

private:
    using Content = std::variant<std::string, Experiment, Lesson>;

    struct Origin {
        int identity = 0;
        File file;
        std::optional<Content> saved; // none for an experiment that is as safe as its original
    };
    struct Step {
        Experiment original;
        Experiment experiment;
    };
    struct State {
        Step shown;
        int opening = 0;
        std::string lessonTitle;
        std::vector<Step> steps; // the one that is shown is here as it was on arrival
        int step = -1;
        bool showsStep = false;
        std::string text;
        bool runsText = false;
        std::array<std::shared_ptr<const Origin>, parts.size()> origins;
    };

    const Origin& originOf(Part part) const;
    void begin(Part part, File file, std::optional<Content> saved);
    void amendOrigin(Part part, File file, Content saved);
    void remember(int gesture = 0);
    void travelTo(State next);
    std::set<const Model*> modelsAtHand() const;
    void show(Step step, File file = {});
    void followModel(const Model& model);
    void takeLesson(const Lesson& lesson, File file, const Lesson& saved);
    void keepStep();
    void becomeStep(int index, const Experiment& seen);
    bool hasStep(int index) const;
    bool isPlayedWith() const;

    State m_now;
    History<State> m_history;
    int m_gesture = 0;
    int m_count = 0; // of identities and openings
};

} // namespace clab
