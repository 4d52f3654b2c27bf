#pragma once

#include "core/base/Error.h"

#include <array>
#include <optional>

namespace sonograde {

/// Auto uses TLS if the archive's port speaks it. A saved archive that once has is then Required.
enum class Tls : std::uint8_t { Auto, Required, Off };

constexpr auto namesOf(Tls)
{
    return std::to_array<std::string_view>({"auto", "required", "off"});
}

/// A PACS, and how to reach it.
struct PacsArchive
{
    /// Empty for one that is not saved.
    std::string name;
    std::string host;
    int port = 104;
    std::string calledAe;
    std::string callingAe = "SONOGRADE";
    /// With one, studies are retrieved by C-MOVE to this port. Without, by C-GET.
    std::optional<int> movePort;
    int timeoutSeconds = 30;
    Tls tls = Tls::Auto;
    /// PEM files: the archive's certificate or its authority's, and our own with its key.
    std::string trusted;
    std::string certificate;
    std::string key;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("host", self.host);
        field("port", self.port);
        field("called_ae", self.calledAe);
        field("calling_ae", self.callingAe);
        field("move_port", self.movePort);
        field("timeout_seconds", self.timeoutSeconds);
        field("tls", self.tls);
        field("trusted", self.trusted);
        field("certificate", self.certificate);
        field("key", self.key);
    }
    bool operator==(const PacsArchive &) const = default;

    void validate() const;
    /// `AE@host:port`.
    std::string address() const;
    /// Its name, or else its address.
    std::string label() const;
};

std::vector<PacsArchive> savedArchives();
/// By name; with no name, the only one. Throws UnknownArchive.
PacsArchive savedArchive(const std::string &name);
/// Replaces any of the same name. That one's queue comes along only if the host and the called AE
/// title stay the same.
void saveArchive(PacsArchive archive);
/// Its queue stays, for its address.
void forgetArchive(const std::string &name);

} // namespace sonograde
