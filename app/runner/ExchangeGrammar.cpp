#include "app/runner/Exchange.h"
#include "app/runner/Grammar.h"

namespace sonograde {
namespace {

void addDeidentify(Command &chosen, CLI::App &parent)
{
    auto [app, options] = addCommand(chosen, parent, "deidentify",
                                     "Export studies for research, without identities", deidentify);
    CLI::App &input = *app.add_option_group("Input")->require_option();
    input.add_option("PATH", options.paths, "Files, folders, a DICOMDIR or a ZIP");
    input.add_option(
        "--manifest", options.manifest,
        "A cohort's manifest: its labels are carried, and without PATH its files are the input");
    app.add_option("--out", options.out, "A new or empty folder")->required();
    app.add_option("--key", options.key, "The secret key's file (default: in your data folder)");
    app.add_option("--exclude", options.exclude,
                   "Images to leave out, by their names on the contact sheets or "
                   "their paths")
        ->allow_extra_args(false)
        ->delimiter(',');
    app.add_option("--blank", options.blank,
                   "Blank the text over an image's scan, in every frame: NAME, NAME:X,Y,W,H for an "
                   "area, or all")
        ->allow_extra_args(false);
    app.add_option("--keep", options.keep,
                   "With --checked: images whose text identifies nobody, and may stay, or all")
        ->allow_extra_args(false)
        ->delimiter(',');
    app.add_flag(
        "--checked", options.checked,
        "You have looked at this folder's contact sheets: record that, and replace the export");
    app.add_flag("--cropped", options.cropped, "The images are nothing but tissue: blank no pixel");
    app.add_flag("--each", options.each, "Take each plain picture as a patient of its own");
    app.add_flag("--force", options.force, "Replace an earlier export");
}

void addAddress(CLI::App &app, PacsOptions &options)
{
    const CLI::Range port(1, 65535);
    app.option_defaults()->group("Archive");
    app.add_option("--host", options.host, "Its name or IPv4 address");
    app.add_option("--port", options.port, "Its port (default: 104)")->check(port);
    app.add_option("--called-ae,--aec", options.calledAe, "Its AE title");
    app.add_option("--calling-ae,--aet", options.callingAe, "Our AE title (default: SONOGRADE)");
    app.add_option("--move-port", options.movePort, "Retrieve by C-MOVE to this port, not by C-GET")
        ->check(port);
    app.add_option("--timeout", options.timeout, "Seconds to wait for an answer (default: 30)")
        ->check(CLI::Range(1, 3600));
    app.add_option("--tls", options.tls,
                   "Whether to encrypt (default: auto, if the archive offers it)")
        ->check(oneOf<Tls>());
    app.add_option("--trusted", options.trusted, "Its certificate, or its authority's, as PEM");
    app.add_option("--certificate", options.certificate, "Our certificate, as PEM");
    app.add_option("--key", options.key, "That certificate's private key, as PEM");
}

void addQuery(CLI::App &app, PacsOptions &options)
{
    StudyQuery &query = options.query;
    app.add_option("--name", query.patientName, "The start of \"Family\" or \"Family, Given\"");
    app.add_option("--id,--patient-id", query.patientId, "The whole patient ID");
    app.add_option("--accession", query.accession, "The whole accession number");
    app.add_option("--from", query.from, "The first study date")->type_name("YYYY-MM-DD");
    app.add_option("--to", query.to, "The last study date")->type_name("YYYY-MM-DD");
    app.add_flag("--all-modalities", options.allModalities, "Not only ultrasound");
    app.add_option("--limit", query.limit, "The most studies to list")
        ->check(CLI::Range(1, 100000))
        ->capture_default_str();
}

} // namespace

void addExchangeCommands(Command &chosen, CLI::App &parent)
{
    addDeidentify(chosen, parent);
    CLI::App &pacs =
        *parent.add_subcommand("pacs", "Find, retrieve and send studies")->require_subcommand(1);
    const auto talking = [&](const char *name, const char *description, auto function) {
        auto [app, options] = addCommand<PacsOptions>(chosen, pacs, name, description, function);
        app.add_option("--archive", options.archive, "A saved archive (default: the only one)");
        addAddress(app, options);
        app.option_defaults()->group("OPTIONS");
        return std::pair<CLI::App &, PacsOptions &>(app, options);
    };
    talking("echo", "Check that an archive answers", pacsEcho);
    auto [query, queryOptions] = talking("query", "Search it for studies", pacsQuery);
    addQuery(query, queryOptions);

    auto [retrieve, retrieveOptions] = talking("retrieve", "Fetch one study", pacsRetrieve);
    retrieve.add_option("UID,--study", retrieveOptions.study, "The study's UID")->required();
    retrieve.add_option("--out", retrieveOptions.out, "A new or empty folder")->required();
    retrieve.add_flag("--force", retrieveOptions.force, "Replace an earlier retrieve");

    auto [send, sendOptions] =
        talking("send", "Queue DICOM files, and send all that is queued", pacsSend);
    send.add_option("PATH", sendOptions.paths, "Files, folders, a DICOMDIR or a ZIP");

    auto [queue, queueOptions] =
        addCommand(chosen, pacs, "queue", "What is waiting to be sent", pacsQueue);
    auto *which = queue.add_option("--archive", queueOptions.archive,
                                   "Only this one: its name, or AE@host:port");
    queue.add_flag("--clear", queueOptions.clear, "Give up sending to it")->needs(which);

    auto [add, addOptions] =
        addCommand(chosen, pacs, "add", "Save an archive under a name", pacsAdd);
    add.add_option("NAME", addOptions.archive, "What to call it")->required();
    add.add_flag("--force", addOptions.force, "Change one that is already saved");
    addAddress(add, addOptions);
    auto [remove, removeOptions] =
        addCommand(chosen, pacs, "remove", "Forget a saved archive", pacsRemove);
    remove.add_option("NAME", removeOptions.archive, "Its name")->required();
    addCommand(chosen, pacs, "list", "The saved archives", pacsList);
}

} // namespace sonograde
