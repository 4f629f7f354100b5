/** Give this device's time zone to an account that has none yet, so that nobody has to choose one. */

const field = document.getElementById("time_zone");
if (field instanceof HTMLInputElement) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
