require ["fileinto", "mailbox"];

# spamd sets this header on spam only, and removes any that a sender wrote.
if header :is "X-Spam-Flag" "YES" {
    fileinto :create "Junk";
    stop;
}
