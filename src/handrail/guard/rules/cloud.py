"""Infrastructure, cloud accounts, hosted repositories and package registries."""

from __future__ import annotations

from ..rule import ASK, Rule

TERRAFORM = "terraform|tofu|terragrunt|tf"
DESTROY = Rule(
    "infrastructure.destroy",
    ASK,
    {
        "en": "This tears down or replaces live infrastructure, or its state.",
        "zh": "这会拆除或替换线上的基础设施，或改动其状态文件。",
    },
    {
        "en": "Show the user the plan or preview, and let them apply it.",
        "zh": "把 plan 或 preview 的结果给用户看，由用户来执行。",
    },
    f"""
    {TERRAFORM} destroy|destroy-all|force-unlock|taint
    {TERRAFORM} apply -destroy|--destroy|-auto-approve|--auto-approve|-replace
    {TERRAFORM} apply *
    {TERRAFORM} state rm|push
    {TERRAFORM} workspace delete
    terragrunt run-all|run|stack ... destroy|-destroy
    terragrunt run-all|run apply -destroy|-auto-approve
    pulumi destroy|down|dn !--preview-only
    pulumi up|update -y|--yes|-f|--skip-preview !--preview-only
    cdk|aws-cdk deploy --require-approval=never
    az deployment ... create --mode=complete
    pulumi stack rm
    pulumi state delete
    cdk|aws-cdk|cdktf|vagrant|terraspace destroy
    serverless|sls|sst|kamal remove
    sam|amplify|chalice delete
    amplify env remove
    copilot app|env|svc delete
    azd down
    eb terminate
    zappa undeploy
    virsh undefine|vol-delete
    vboxmanage unregistervm --delete
    qm|pct destroy
    """,
)
DELETE = Rule(
    "cloud.delete",
    ASK,
    {
        "en": "This deletes a cloud resource or stored objects, usually for good.",
        "zh": "这会删除云上的资源或存储的对象，通常无法恢复。",
    },
    {
        "en": "Check the account and list what is there; then let the user delete it.",
        "zh": "先确认账号并列出现有内容，再由用户来删除。",
    },
    """
    aws * delete-*|terminate-*|purge-*|deregister-*|batch-delete-* !delete-message*|delete-tags|help
    aws * close-account|schedule-key-deletion|release-address|remove-account-*
    aws s3 rb|rm
    aws-nuke --no-dry-run
    cloud-nuke aws
    aws s3 sync --delete
    aws s3 mv s3://* --recursive
    gcloud ... delete|destroy|bulk-delete !config|help|list|describe|read
    gcloud storage rm
    gcloud sql backups restore
    gcloud storage rsync --delete-unmatched-destination-objects
    gsutil|bq|s3cmd|s5cmd|mc|ossutil|ossutil64|coscli|obsutil|b2 rm|rb|del
    aliyun oss rm
    hdfs|hadoop dfs|fs -rm|-rmr
    ceph ... delete|rm|purge
    gsutil rsync -d !-n
    s3cmd sync --delete-removed
    mc mirror --remove
    coscmd delete|deletebucket
    az ... delete|delete-batch|purge !list|show|config|extension
    azcopy remove|rm
    rclone purge|delete|deletefile|sync|move !-n
    aliyun|tccli|hcloud * delete*|terminate*|release*|destroy*|rebuild
    doctl|linode-cli|vultr-cli|scw|oci|openstack|ibmcloud|civo ... delete|destroy|terminate|rm !list|get|auth
    heroku|dokku *:destroy|destroy|pg:reset|pg:backups:restore|pg:backups:delete|pg:copy
    fly|flyctl destroy
    fly|flyctl * destroy|delete
    vercel remove|rm
    vercel project|projects|domains|env rm|remove
    netlify sites:delete
    railway delete|down
    railway * delete
    firebase *:delete|database:remove|hosting:disable
    wrangler delete
    wrangler d1|r2|kv|kv:*|pages|queues|vectorize ... delete !--local
    supabase projects|branches delete
    pscale|neonctl|neon|turso|atlas|databricks|confluent|render|koyeb * delete|destroy
    neonctl|neon branches reset|restore
    stripe * delete --live
    vault kv destroy
    vault kv metadata delete
    vault secrets disable
    restic forget|prune !-n
    borg delete|prune !-n
    remove-azresourcegroup|remove-azvm|remove-azsqldatabase|remove-azstorageaccount|remove-s3bucket|remove-ec2instance
    """,
)
HOSTED = Rule(
    "cloud.published",
    ASK,
    {
        "en": "This deletes or exposes a repository, release or package that others rely on.",
        "zh": "这会删除或公开别人依赖的仓库、发布版本或软件包。",
    },
    {"en": "Publish a newer version, or let the user do it.", "zh": "改为发布新版本，或由用户自己操作。"},
    """
    gh|glab repo|release|secret|issue|project delete
    gh repo edit --visibility=public
    gh repo sync --force
    gh repo archive
    gh|glab api -X=DELETE|--method=DELETE !*/comments/*|*/labels/*|*/reactions/*|*/artifacts/*|*/caches*|*/assignees
    gh api ... */git/refs/* -F=force=true|-f=force=true
    npm|pnpm|yarn unpublish
    cargo|gem yank !--undo
    dotnet nuget delete
    """,
)
RULES = [DESTROY, DELETE, HOSTED]
