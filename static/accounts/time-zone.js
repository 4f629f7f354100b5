/** Give a new account this device's time zone, so that nobody has to choose one. */

const field = document.getElementById("time_zone");
if (field instanceof HTMLInputElement) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
