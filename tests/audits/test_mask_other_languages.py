import json
import re
import unicodedata

import pytest

from app.core.privacy.legibility import can_be_masked
from app.core.privacy.masking import masked
from app.core.privacy.pseudonyms import pseudonymise
from app.core.privacy.words import look_up
from tests.audits.exports import chat, finds, month

# What stands in braces is personal, and every other word must stay.
CHATS = {
    "es": (
        "Buenas, me llamo {Ella Urrutia} y la lampara del pedido {5521903} llego rota, quiero devolverla",
        "Lo siento, {Ella}. Tiene 30 días para devolverla. ¿Me confirma su dirección y su fecha de nacimiento?",
        "{calle del Pez 14}, {28004} {Madrid}. Nací el {3 de febrero de 1984} y mi tarjeta termina en {4417}",
        "Gracias. Le reembolsaremos 1200 puntos y 49,90 € antes del 12 de marzo.",
    ),
    "it": (
        "Salve, mi chiamo {Mia Scognamiglio} e vorrei disdire perche la bolletta è troppo alta",
        "Grazie {Mia}. La disdetta costa 25 € entro 14 giorni. Mi indica il suo indirizzo?",
        "{via dei Tintori 8/b}, il mio codice fiscale è {SCGMIA84B43F839K}",
        "Perfetto, riceverà la conferma della disdetta entro venerdì.",
    ),
    "nl": (
        "Hoi, ik ben {Ben Hoekstra} en mijn koffiezetapparaat is kapot. Mijn wachtwoord is {tulp2019!}",
        "Bedankt {Ben}. Deel nooit je wachtwoord. Binnen 14 dagen is het retourneren gratis. Wat is je adres?",
        "{Lijnbaansgracht 212}, {1016 XA} {Amsterdam}",
        "Het retouretiket komt binnen 3 werkdagen.",
    ),
    "pt": (
        "Olá, meu nome é {Joana Figueiredo} e nao recebi a devolucao, meu CPF é {529.982.247-25}",
        "Obrigado, {Joana}. O reembolso leva até 10 dias. Qual é o seu endereço?",
        "{rua das Acácias 310}, CEP {04567-120}",
        "Já abri a solicitação para você.",
    ),
    "ro": (
        "Bună, mă numesc {Ilinca Dobrescu} si as vrea sa returnez cana primita marți",
        "Bună, {Ilinca}. Aveți 14 zile pentru retur. Care este adresa dumneavoastră?",
        "{str teilor 9}, telefon {0722 481 903}",
        "Mulțumesc, curierul vine joi.",
    ),
}
POLISH = "Niestety zwrot towaru jest możliwy tylko przez trzydzieści dni od dostawy."


def mask(*texts):
    return masked(list(texts), [at % 2 == 0 for at in range(len(texts))])


@pytest.mark.parametrize("language", CHATS)
def test_the_person_goes_and_every_other_word_stays(language):
    texts = [re.sub("[{}]", "", text) for text in CHATS[language]]

    for marked, safe in zip(CHATS[language], mask(*texts), strict=True):
        parts = re.split("[{}]", marked)
        assert re.fullmatch(".+".join(map(re.escape, parts[::2])), safe)
        # The year gives the age, which stays.
        assert {word for word in re.findall(r"\w{3,}", " ".join(parts[1::2])) if word in safe} <= {"1984"}
    assert can_be_masked(" ".join(texts[1::2]))


@pytest.mark.parametrize(
    "text",
    [
        "I got 1 set 48 pieces short, and the av cable is 2 m",
        "Ich habe nie 500 bestellt, und das beste Angebot sind 2 Sets 49 Euro",
        "Bonjour, le suivi indique que le colis est à mon adresse | Nous avons expédié 2 lampes articulées, je vérifie",
        "Bonjour | Combien de cadres voulez-vous ? | 3 grands noirs",
        "Hola, mi pedido está en camino desde el 3 de marzo | Gracias. Sigue en camino y llegará el 15.",
        "Il rimborso è in corso dal 3 marzo | Grazie, è in corso e arriverà entro il 15 marzo.",
        "Olá, você sabe do pedido de 1200 reais? | Está na estrada desde o dia 3. Aceita esperar? | Nunca",
        "Hola, quiero cambiar mi vuelo de Madrid a Bariloche | El vuelo IB3402 sale de Sevilla hacia Lisboa.",
        "Hola, mi contraseña es incorrecta y tengo dudas | El máximo es 1500 y su contrato termina en 2029.",
        "My password is blocked and I want to leave | Your contract ends in 2029.",
        "Hola, tengo una duda | ¿Desea cancelar? | Adelante | ¿Y el seguro? | Tampoco",
        '{"nombre": 3, "cadres": 2, "cellular": "yes please"}',
        "Hola, quiero cancelar | Lo siento, no es posible cancelar antes de fin de mes.",
        "Necesito la factura de mi compra | Claro, se la envío por correo en un momento.",
        "Voglio disdire l'abbonamento | Non è possibile disdire prima della fine del mese.",
    ],
)
def test_what_only_looks_personal_in_another_language_stays(text):
    assert mask(*text.split(" | ")) == text.split(" | ")


@pytest.mark.parametrize(
    ("text", "gone"),
    [
        ("c'est le 48213 mes chaussures sont trop petites", "48213"),
        ("Hola, mi contraseña es girasol y no puedo entrar", "girasol"),
        ("My password is sunflower.", "sunflower"),
        ("I pay for my plan with the card ending in 2029", "2029"),
        ("Hola, vivo en Calle Mayor 14, Madrid y no tengo mi pedido", "Mayor|14|Madrid"),
        ("Salve, abito in via Verdi 22 Torino e non ho il pacco", "Verdi|22|Torino"),
        ("Hallo, ich bin Heer, Thomas", "Heer"),
        ("Hola! My order is late. Gracias. My name is Luz Hay", "Hay"),
        ("Ik woon op Kerkstraat 12 in Utrecht en mijn pakket is niet bezorgd", "12"),
        ('{"nombre": "Rosa", "apellido": "Blanco", "codigo_postal": "24001"}', "Rosa|Blanco|24001"),
        ('{"nome": "Rosa", "cognome": "Ferro", "città": "Prato", "prezzo": 20}', "Rosa|Ferro|Prato"),
        ('{"achternaam": "Visser", "woonplaats": "Best", "huisnummer": "12"}', "Visser|Best|12"),
        ('{"sobrenome": "Leite", "cidade": "Porto", "senha": "girassol"}', "Leite|Porto|girassol"),
    ],
)
def test_what_only_looks_ordinary_in_another_language_goes(text, gone):
    assert not re.search(gone, mask(text)[0])


def test_a_word_too_long_for_any_dictionary_is_not_tried_as_a_compound():
    assert [look_up("adres" * times, ("en", "nl")).ordinary for times in (2, 60_000)] == [True, False]


def test_a_person_in_an_english_address_is_not_taken_for_a_spanish_street():
    assert mask("Ship to c/o Tom Baker at 22 Acacia Avenue") == ["Ship to c/o Alpha Example at 1 Example Street"]


@pytest.mark.parametrize(
    ("text", "gone"),
    [
        ("订单55231998还没到\uff0c电话13800138000", ["55231998", "13800138000"]),
        ("カード4111111111111111で払いました", ["4111"]),
        ("บัตร4111111111111111ค่ะ", ["4111"]),
        ("Send it to 北京市朝阳区建国路88号 please", ["北京", "建国路"]),
        ("It is for राहुल शर्मा, who was at home", ["राहुल", "शर्मा"]),
        ("It went to " + "北京市朝阳区" * 8, ["北京"]),
        (json.dumps({"remark": "иванов"}, ensure_ascii=False), ["иванов"]),
    ],
)
def test_nothing_in_another_script_passes_unseen(text, gone):
    for_audit, for_regression = mask(text, "Sorry, English only: 50 Ω, 3 μm."), pseudonymise([text])

    assert for_audit[1] == "Sorry, English only: 50 Ω, 3 μm."
    for value in gone:
        assert value not in for_audit[0]
        assert value not in for_regression.texts[0] or value in " ".join(for_regression.doubts)


@pytest.mark.parametrize(
    ("text", "legible"),
    [
        (POLISH, False),
        ("Tyvärr kan vi inte betala tillbaka pengarna efter trettio dagar.", False),
        ("К сожалению, возврат возможен только 30 дней.", False),
        ("订单55231998已经发货。", False),
        ("Refund issued. ETA 3 days, ref RF-20391.", True),
        ("The parcel for 王小明 is with the courier now.", True),
        ("```\nxhr fetch kubectl nginx stdout grpc\n``` Voilà.", True),
        ("Rücksendeetikett verschickt, Erstattung folgt binnen zehn Werktagen.", True),
        ("Run `sudo systemctl restart nginx` then `npm install`.", True),
        ('{"action": "lookup", "args": {"sku": null, "qty": null, "eta": null, "msg": "ok"}}', True),
        (f"Thank you for contacting us, how can we help? {POLISH * 3}", False),
        ("", True),
    ],
)
def test_whether_the_agents_language_can_be_masked(text, legible):
    assert can_be_masked(text) is legible


def test_a_conversation_in_another_language_is_counted_and_named_but_never_sent(project, audit):
    project.panel(finds(), finds())
    polish = chat(("user", "Chcę zwrócić lampę"), ("assistant", POLISH))
    cause = "The agent wrote in a language in which personal data cannot be masked."

    some, only = audit([*month(2), "", polish]), audit([polish, polish])

    assert (some.code, some.report["audit"]["graded"]) == (0, 2)
    assert some.report["audit_terms"]["unreadable"] == {cause: 1}
    assert f"line 4: {cause}" in some.output
    assert only.code == 2
    assert f"See line 1: {cause}" in only.output
    assert not [each for grader in project.graders for each in grader.requests if "zwr" in json.dumps(each.json)]


def test_another_language_outside_the_dates_is_no_loss_to_the_audit(audit):
    polish = chat(("user", "Chcę zwrócić lampę"), ("assistant", POLISH), created_at="2026-08-01T10:00:00Z")
    english = month(1)[0] | {"created_at": "2026-09-01T10:00:00Z"}

    terms = audit([polish, english], "--since", "2026-09-01").report["audit_terms"]

    assert (terms["out_of_range"], terms["unreadable"]) == (1, {})


def test_a_name_is_one_speaker_however_its_accents_are_encoded(project, audit):
    project.panel(finds(), finds())
    spellings = [unicodedata.normalize(form, "Zoë Bot") for form in ("NFC", "NFD")]

    ran = audit([chat(("user", "Hello"), (name, "No.")) for name in spellings], "--dry-run")

    assert unicodedata.normalize("NFC", ran.output).count("Zoë Bot") == 1
